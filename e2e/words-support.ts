import { ARROWS, button, chooseFromMore, expect, position } from './support.ts';

const rowsOf = async (page) => (await position(page)).split('/').filter((row) => !/^\w+: /.test(row));

/** The middle of a cell, on a board that is shown whole. */
export async function cellAt(page, x, y) {
  const rows = await rowsOf(page);
  const canvas = page.locator('[data-position] canvas');
  await expect.poll(async () => (await canvas.boundingBox()).width).toBeGreaterThan(50);
  const box = await canvas.boundingBox();
  return {
    x: box.x + ((x + 0.5) * box.width) / rows[0].split(' ').length,
    y: box.y + ((y + 0.5) * box.height) / rows.length,
  };
}

export async function tapCell(page, x, y) {
  const point = await cellAt(page, x, y);
  await page.touchscreen.tap(point.x, point.y);
}

const row = async (page, y) => (await rowsOf(page))[y];
export const expectRow = (page, y, text) => expect.poll(() => row(page, y)).toBe(text);
export const status = (page) => page.locator('.status');
export const rulesInForce = (page) =>
  page
    .getByRole('list', { name: /Rules in force|生效的规则/ })
    .last()
    .getByRole('listitem');

export async function walk(page, moves) {
  const keys = { ...ARROWS, W: 'Period' };
  await page.locator('[data-position]').waitFor();
  for (const move of moves) await page.keyboard.press(keys[move]);
}

/** A 64x64 level, empty but for `things`, which are keyed by `x,y`. */
export function largeLevel(things) {
  const cells = Array.from({ length: 64 }, (_, at) => at);
  return cells.map((y) => cells.map((x) => things[`${x},${y}`] ?? '.').join(' ')).join('/');
}

/** Imports a level's text into the editor, which is opened first if need be. */
export async function draftOf(page, text) {
  if (!page.url().includes('/words/edit')) await page.goto('/words/edit');
  await chooseFromMore(page, 'Import a level or a pack');
  await page.getByRole('textbox').fill(text);
  await button(page.getByRole('dialog'), 'Open').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.locator('[data-position]').waitFor();
}
