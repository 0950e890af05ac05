import { devices } from '@playwright/test';
import { findTestBrowser } from '../src/cli/find-chromium.mjs';
import { dropAndPause } from './blocks-support.ts';
import { holdClock } from './game-clock.ts';
import {
  board,
  button,
  chooseFromMore,
  expect,
  expectPosition,
  followHint,
  hintAndReload,
  openPuzzle,
  PHONE,
  position,
  test,
  winDialog,
} from './support.ts';

const IPHONE = devices['iPhone 15'].userAgent;
const IOS_ADVICE = /Add to Home Screen/;

/** A name for the test's own server. Unlike 127.0.0.1, it is not a secure context. */
const LAN_HOST = 'fewmoves.test';
test.use({
  launchOptions: {
    executablePath: findTestBrowser(),
    args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, '--no-proxy-server'],
  },
});

test('installing is offered once there is a game to keep, and only while the browser allows it', async ({ page }) => {
  const offer = () =>
    page.evaluate(() => {
      const prompt = async () => document.body.setAttribute('data-prompted', '');
      return dispatchEvent(Object.assign(new Event('beforeinstallprompt', { cancelable: true }), { prompt }));
    });
  await openPuzzle(page, 'slide', '1 2 3/4 0 6/7 5 8');
  await hintAndReload(page);
  await page.goto('/');
  await expect(page.getByText(/a browser may clear/)).toBeVisible();
  await expect(page.getByText(IOS_ADVICE)).toBeHidden();
  await expect(button(page, 'Install')).toBeHidden();

  expect(await offer(), "the browser's own banner is held back").toBe(false);
  await button(page, 'Install').click();
  await expect(page.locator('body')).toHaveAttribute('data-prompted');
  await expect(button(page, 'Install')).toBeHidden();

  await offer();
  await expect(button(page, 'Install')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(button(page, 'Install')).toBeHidden();
});

test('persistent storage is asked for at the first win, and not before', async ({ page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests < 0;
  });
  await openPuzzle(page, 'slide', '1 2 3/4 0 6/7 5 8');
  await followHint(page);
  await expectPosition(page, '1 2 3/4 5 6/7 0 8');
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await followHint(page);
  await expect(winDialog(page)).toBeVisible();
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test('an old browser is told so in both languages', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('/klotski');
  await expect(page.getByRole('alert')).toContainText(/too old.*版本太旧/s);
  await expect(page.getByRole('heading')).toHaveCount(0);
});

test.describe('on an iPhone', () => {
  test.use({ ...PHONE, userAgent: IPHONE });

  test('Safari is told how to install, and the installed app is not', async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }));
    await page.goto('/settings');
    await expect(page.getByText(IOS_ADVICE)).toBeVisible();

    await page.addInitScript(() => {
      const match = matchMedia;
      window.matchMedia = (query) => match(query.replace('standalone', 'browser'));
    });
    await page.reload();
    await expect(page.getByText(/A backup carries them/)).toBeVisible();
    await expect(page.getByText(IOS_ADVICE)).toBeHidden();
  });

  for (const { width, height, ...insets } of [
    { width: 393, height: 852, top: 59, right: 0, bottom: 34, left: 0 },
    { width: 852, height: 393, top: 0, right: 59, bottom: 21, left: 59 },
  ]) {
    test(`at ${width}x${height} no control is under the notch or the home bar`, async ({ page, context }) => {
      const expectInside = async (selector: string) => {
        await expect(page.locator(selector).first()).toBeVisible();
        const outside = () =>
          page.locator(selector).evaluateAll(
            (elements, { top, right, bottom, left }) =>
              elements.flatMap((element) => {
                const box = element.getBoundingClientRect();
                const gaps = [box.top - top, box.left - left, innerWidth - right - box.right];
                const isOutside = box.width > 0 && Math.min(...gaps, innerHeight - bottom - box.bottom) < -0.5;
                return isOutside ? element.outerHTML.slice(0, 100) : [];
              }),
            insets,
          );
        await expect.poll(outside).toEqual([]);
      };
      await page.setViewportSize({ width, height });
      await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
      for (const path of [
        '/blocks?mode=easy',
        '/slide',
        '/words?daily=2026-12-21',
        '/klotski?puzzle=aXXb/aXXb/cdde/cfge/h..i',
      ]) {
        await page.goto(path);
        await expect(board(page)).toBeVisible();
        await expectInside('main :is(button, a, [data-position]):not(.visually-hidden *)');
      }
      await button(page, 'More').click();
      await expectInside('dialog');
    });
  }
});

test.describe("in WeChat, at a home network's address", () => {
  test.use({ ...PHONE, userAgent: `${IPHONE} MicroMessenger/8.0.50`, serviceWorkers: 'allow' });

  test('every game plays, hints and saves, and a link can be copied', async ({ page, baseURL }) => {
    const home = String(baseURL).replace('127.0.0.1', LAN_HOST);
    await page.goto(`${home}/settings`);
    await expect(page.locator('main').getByText(/Open in Browser/)).toBeVisible();
    const present = await page.evaluate(() => {
      const { serviceWorker, locks, clipboard, storage } = navigator;
      return [serviceWorker, locks, clipboard, storage, crypto.subtle, crypto.randomUUID].filter(Boolean).length;
    });
    expect(present).toBe(0);

    await holdClock(page);
    await page.goto(`${home}/blocks?mode=easy`);
    await dropAndPause(page);
    const stacked = await position(page);
    await page.reload();
    await expectPosition(page, stacked);

    for (const path of [
      '/slide?puzzle=1 2/0 3',
      '/words?daily=2026-12-21',
      '/klotski?puzzle=aXXb/aXXb/cdde/cfge/h..i',
    ]) {
      await page.goto(home + path);
      await hintAndReload(page);
    }
    await chooseFromMore(page, 'Share');
    await button(page, 'Copy').first().click();
    await expect(button(page, 'Copied')).toBeVisible();
  });
});
