import type { Page } from '@playwright/test';
import { encoder, Field } from 'tetris-fumen';
import { button, expect, position } from './support.ts';

export const fumen = (cells: string, comment: string) => encoder.encode([{ field: Field.create(cells), comment }]);

export const card = (page: Page, name: string | RegExp) => page.getByRole('region', { name, exact: true });
export const figure = (page: Page, label: string, player = 0) =>
  page.locator(`.b-figures div:has(dt:text-is("${label}")) dd`).nth(player);

/** The locked cells of a position, without the piece in play, which falls as the test runs. */
const stackOf = (text: string | null) => (text ?? '').replace(/[a-z]/g, '.').replace(/^(\.+(\/|$))+/, '');
export const stack = async (page: Page, player = 0) =>
  stackOf(await page.locator('[data-position]').nth(player).getAttribute('data-position'));

/** The leftmost column of the piece in play. */
export async function column(page: Page) {
  const rows = (await position(page)).split('/');
  return Math.min(...rows.map((row) => row.search(/[a-z]/)).filter((at) => at >= 0));
}

export async function untilPlaying(page: Page) {
  await expect(button(page, 'Pause')).toBeEnabled();
  await expect(page.locator('.b-countdown')).toHaveCount(0);
}

export async function start(page: Page, mode: string) {
  await page.goto(`/blocks?mode=${mode}`);
  await button(page, 'Start').click();
  await untilPlaying(page);
}

/** Stops the game's clock, so that nothing falls however slowly the test runs. */
export const stopTime = (page: Page) =>
  page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  });

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Drops every piece where it enters, which soon ends a game. */
export async function topOut(page: Page, key = 'Space', player = 0) {
  const board = page.locator('[data-position]').nth(player);
  while (/[a-z]/.test((await board.getAttribute('data-position')) ?? '')) await page.keyboard.press(key);
}
