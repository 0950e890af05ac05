import type { Page } from '@playwright/test';
import { card, column, figure, press, start } from './blocks-support.ts';
import { holdClock, passTime } from './game-clock.ts';
import { button, expect, openPuzzle, position, test } from './support.ts';

/** What `read` gives after each wait in turn. */
async function after<Value>(page: Page, waits: number[], read: (page: Page) => Promise<Value>) {
  const values: Value[] = [];
  for (const wait of waits) values.push(await passTime(page, wait).then(() => read(page)));
  return values;
}

const height = async (page: Page) => (await position(page)).split('/').length;
const pieces = (page: Page) => figure(page, 'Pieces').innerText();

test.beforeEach(({ page }) => holdClock(page));

// Whatever is due in a millisecond shows once that millisecond is over.
test('the soft drop, the drop guard and a change of direction keep their times', async ({ page }) => {
  await page.goto('/blocks?view=settings');
  const times = { '(DAS)': '100', '(ARR)': '0', 'Soft drop, a row': '20.5', 'Hard drop guard': '150' };
  for (const [label, time] of Object.entries(times)) await page.getByLabel(label).fill(time);
  await page.getByRole('switch', { name: 'Delay again after a change of direction' }).check();
  await openPuzzle(page, 'blocks', '?OOO');
  await expect(figure(page, 'Pieces')).toHaveText('0');

  // The O sinks at 0, 20.5 and 41 ms, lands with its 19th row at 369, and locks at 869. Drops count again from 1019.
  await page.keyboard.down('ArrowDown');
  expect(await after(page, [21, 1, 19, 1], height)).toEqual([20, 19, 19, 18]);
  await passTime(page, 400 - 42);
  await page.keyboard.up('ArrowDown');
  expect(await after(page, [469, 1, 148], pieces)).toEqual(['0', '1', '1']);
  await press(page, 'Space');
  expect(await after(page, [1], pieces)).toEqual(['1']);
  await press(page, 'Space');
  await expect(figure(page, 'Pieces')).toHaveText('2');

  // A tap to the right, halfway through the delay, makes the left wait all of it again.
  await page.keyboard.down('ArrowLeft');
  await passTime(page, 50);
  await press(page, 'ArrowRight');
  expect(await after(page, [100, 1], column)).toEqual([4, 0]);
});

// Five quads in a row, the last a perfect clear, and then a single that ends their four back-to-backs.
for (const [table, quads] of [
  ['Jstris', 4 + 5 + 6 + 6 + (6 + 10)],
  ['TETR.IO', 4 + 6 + 7 + 8 + (10 + 5)],
] as const) {
  test(`the ${table} table and a surge count in Practice`, async ({ page }) => {
    await page.goto('/blocks?view=settings');
    await page.getByRole('radio', { name: table, exact: true }).check();
    await page.getByRole('switch', { name: 'Back-to-back surge' }).check();
    await openPuzzle(page, 'blocks', `${Array(20).fill('#####.####').join('/')}?IIIIIIIO`);
    await expect(figure(page, 'Pieces')).toHaveText('0');
    await press(page, 'x Space x Space x Space x Space x Space');
    await expect(figure(page, 'Attack')).toHaveText(`${quads}`);
    await press(page, 'a a a Space d Space d d d d Space');
    await expect(figure(page, 'Attack')).toHaveText(`${quads + 4}`);
    await page.goto('/blocks?mode=versus&bot');
    await expect(figure(page, 'Surge')).toHaveText('0');
  });
}

test('Ultra ends at two minutes', async ({ page }) => {
  await start(page, 'ultra');
  // A piece falls for under 20 s. With one at each wall, the rest do not reach the top in time.
  for (const keys of ['a a a a', 'd d d d']) {
    await press(page, keys);
    await passTime(page, 20_000);
  }
  await passTime(page, 79_999);
  await expect(button(page, 'Pause')).toBeEnabled();
  await passTime(page, 1);
  await expect(card(page, 'Time is up!')).toBeVisible();
});
