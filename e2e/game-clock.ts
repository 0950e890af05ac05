import type { BrowserContext, Page } from '@playwright/test';

/**
 * Stops the clock that games are played by, in each page opened from now on, so that nothing falls, locks or repeats
 * however slowly the test runs. Playwright's own clock would also stop the frames and timers that draw the page.
 */
export const holdClock = (where: Page | BrowserContext) =>
  where.addInitScript(() => {
    let now = 0;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
    window.advanceClock = (milliseconds) => {
      now += milliseconds;
    };
  });

/** Moves a held clock on, and waits for the frame that shows it. */
export const passTime = (page: Page, milliseconds: number) =>
  page.evaluate(async (passed) => {
    window.advanceClock(passed);
    await new Promise(requestAnimationFrame);
  }, milliseconds);
