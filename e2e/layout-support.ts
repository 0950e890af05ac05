import { findLayoutFaults } from './layout.ts';
import { expect } from './support.ts';

/** The smallest phone either way up, the second with the browser's bars showing, and a laptop. */
const SETUPS = [
  { width: 360, height: 640, textSize: 'normal' },
  { width: 360, height: 640, textSize: 'larger' },
  { width: 667, height: 300, textSize: 'normal' },
  { width: 640, height: 360, textSize: 'larger' },
  { width: 1280, height: 800, textSize: 'larger' },
];

export async function expectSound(page, name = new URL(page.url()).pathname + new URL(page.url()).search) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('.waiting')).toHaveCount(0);
  const faults = [];
  for (const { width, height, textSize } of SETUPS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(async (size) => {
      document.documentElement.dataset.textSize = size;
      // A canvas is measured in one frame, drawn in a task after it, and shown in the next.
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      await scheduler.postTask(() => {}, { priority: 'background' });
    }, textSize);
    const found = await page.evaluate(findLayoutFaults);
    faults.push(...found.map((fault) => `${width}x${height} ${textSize}: ${fault}`));
  }
  expect.soft(faults, name).toEqual([]);
}
