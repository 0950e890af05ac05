import type { Page } from '@playwright/test';
import { expectSynced, register, signIn, signOut, sync } from './account-support.ts';
import { button, downloaded, expect, expectPosition, link, openPuzzle, test } from './support.ts';

const START = 'aXXb/aXXb/cdde/cfge/h..i';
const AFTER_H = 'aXXb/aXXb/cdde/cfge/.h.i';
const AFTER_H_I = 'aXXb/aXXb/cdde/cfge/.hi.';
const AFTER_H_G = 'aXXb/aXXb/cdde/cf.e/.hgi';

async function move(page: Page, piece: string, direction: string, after: string) {
  await page.locator(`[data-piece="${piece}"] .k-face`).click();
  await page.keyboard.press(`Arrow${direction}`);
  await expectPosition(page, after);
}

async function expectGame(page: Page, position: string) {
  await openPuzzle(page, 'klotski', START);
  await expectPosition(page, position);
}

/** The moves of each play in a backup of the device. */
async function playsOn(page: Page) {
  await page.goto('/settings');
  const { profiles } = JSON.parse(await downloaded(page, 'Export'));
  const moves = (log) => log.map(([, action]) => action).filter((action) => action[0] !== ':');
  const plays = profiles.flatMap(({ records }) => records.map(({ logs }) => moves(logs[0]).join(' ')));
  return [...new Set(plays)].filter(Boolean).sort();
}

test('two browsers diverge offline, and converge with both versions', async ({ page, newDevice }) => {
  await expectGame(page, START);
  await move(page, 'h', 'Right', AFTER_H);
  const { name } = await register(page);
  const other = await newDevice();
  await signIn(other, name);

  for (const device of [page, other]) {
    await expectGame(device, AFTER_H);
    await device.route('**/api/**', (route) => route.abort());
  }
  await move(page, 'i', 'Left', AFTER_H_I);
  await move(other, 'g', 'Down', AFTER_H_G);
  await page.goto('/settings');
  await page.getByRole('radio', { name: 'Dark' }).click();
  await link(page, `Account: ${name}`).click();
  await expect(page.getByText(/changes? waiting on this device/)).toBeVisible();

  await page.unrouteAll();
  await button(page, 'Sync now').click();
  await expectSynced(page);
  await other.unrouteAll();
  await other.evaluate(() => dispatchEvent(new Event('online')));
  await expect(other.getByRole('dialog', { name: 'This game went two ways' })).toBeVisible();
  await expectPosition(other, AFTER_H_G);
  await button(other, 'The other one').click();
  await expectPosition(other, AFTER_H_I);
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');

  await sync(other);
  await sync(page);
  for (const device of [page, other]) expect(await playsOn(device)).toEqual(['hR gD', 'hR iL']);
});

test("two people on one device never see each other's games", async ({ page, context }) => {
  const { name } = await register(page);
  await expectGame(page, START);
  await move(page, 'h', 'Right', AFTER_H);
  const forgotten = await context.newPage();
  await forgotten.goto('/account');
  await expect(forgotten.getByText(name)).toBeVisible();
  await signOut(page);
  await expect(link(forgotten, 'Sign in')).toBeVisible();
  await forgotten.close();
  expect(await playsOn(page)).toEqual([]);
  await expect(page.getByText(name)).toHaveCount(0);

  await register(page);
  await expectGame(page, START);
  await move(page, 'i', 'Left', 'aXXb/aXXb/cdde/cfge/h.i.');
  expect(await playsOn(page)).toEqual(['iL']);
  await signOut(page);

  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
  await signIn(page, name);
  await expectGame(page, AFTER_H);
  expect(await playsOn(page)).toEqual(['hR']);
});
