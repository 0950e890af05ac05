import type { Page } from '@playwright/test';
import { solve } from '../src/games/slide/api.ts';
import { parseMoves } from '../src/games/slide/notation.ts';
import { expectAccessibleAndWhole } from './access.ts';
import { register, signIn, sync } from './account-support.ts';
import { holdClock, passTime } from './game-clock.ts';
import { cellCentre, expectSize, handOver, shownNumbers, solveTidily, tile } from './slide-support.ts';
import {
  ARROWS,
  board,
  button,
  expect,
  expectPosition,
  link,
  openPuzzle,
  position,
  spoken,
  stat,
  test,
  winDialog,
} from './support.ts';

test.beforeEach(({ context }) => holdClock(context));

async function shortest(page: Page) {
  const solution = await solve(await position(page));
  return parseMoves('moves' in solution ? solution.moves : '');
}

async function press(page: Page, moves: Iterable<string>) {
  for (const move of moves) await page.keyboard.press(ARROWS[move]);
}

/** Solves the board in just so long, by the keys. One that a single move solves could take no time, and is skipped. */
async function solveIn(page: Page, milliseconds: number) {
  while ((await shortest(page)).length < 2) await deal(page);
  const [first, ...rest] = await shortest(page);
  await press(page, first);
  await passTime(page, milliseconds);
  await press(page, rest);
  await expect(page.locator('.status')).toContainText('Solved!');
  return 1 + rest.length;
}

async function deal(page: Page) {
  const before = await page.locator('.s-board').elementHandle();
  await page.keyboard.press('Space');
  await before?.waitForElementState('hidden');
}

async function hover(page: Page, ...cells: number[]) {
  for (const cell of cells) {
    const { x, y } = await cellCentre(page, cell);
    await page.mouse.move(x, y);
  }
}

async function setUp(page: Page, choice: string) {
  await button(page, 'Event and controls').click();
  await page.getByRole('radio', { name: choice }).check();
  await button(page.getByRole('dialog'), 'Close').click();
}

async function paste(page: Page, puzzle: string) {
  await expect(board(page)).toBeVisible();
  await handOver(page, 'paste', puzzle);
  await expectPosition(page, puzzle);
}

const results = (page: Page) => page.getByRole('dialog', { name: /^Results/ });
/** The latest, the session's best and the all-time best. */
const figures = (page: Page, name: string) =>
  page.locator('.s-bests tbody tr', { hasText: name }).first().locator('td');

test('Ctrl or a button lifts a hovering mouse, and starts no clock', async ({ page }) => {
  await page.goto('/slide?speed=3x3');
  await paste(page, '8 6 7/2 5 4/3 0 1');
  await setUp(page, 'Hover');
  await page.keyboard.down('Control');
  await hover(page, 1, 4, 8, 0);
  await page.keyboard.up('Control');
  await page.mouse.down();
  await hover(page, 6, 1);
  await page.mouse.up();
  await page.mouse.down();
  await hover(page, 7);
  await page.mouse.up();
  await passTime(page, 700);
  await expectPosition(page, '8 6 7/2 5 4/3 0 1');
  await hover(page, 1);
  await passTime(page, 400);
  await hover(page, 0);
  await expectPosition(page, '0 8 7/2 6 4/3 5 1');
  await expect(stat(page, 'Time')).toHaveText('0:00.400');
  await expect(stat(page, 'TPS')).toHaveText('7.50');
});

test('a session averages, copies, splits by control, and loses nothing to a delete or a reset', async ({
  page,
  newDevice,
}) => {
  const { name } = await register(page);
  await page.goto('/slide?speed=2x2');
  await button(page, 'Results').click();
  await button(page, 'New session').click();
  await page.getByLabel('Name').fill('<Evening>');
  await button(page, 'Save').click();
  await expect(page.locator('.bar')).toContainText('<Evening>');
  await button(results(page), 'Close').click();
  const moves = [];
  for (const time of [4000, 1000, 2000, 9000, 3003]) {
    moves.push(await solveIn(page, time));
    await deal(page);
  }
  await expect(stat(page, 'ao5')).toHaveText('3.001');
  // A tile beside the gap is pressed, and the solve is left.
  while ((await shortest(page)).length < 2) await deal(page);
  await hover(page, (await position(page)).split(/[ /]/).indexOf('0') ^ 1);
  await page.mouse.down();
  await page.mouse.up();
  await deal(page);
  await expect(stat(page, 'ao5')).toHaveText('4.668');

  await button(page, 'Results').click();
  await page.getByRole('radio', { name: 'Keys' }).check();
  const counted = moves[0] + moves[2] + moves[4];
  const means = `${Number((counted / 3).toFixed(1))} STM, ${(counted / 9.003).toFixed(2)} TPS`;
  await expectAccessibleAndWhole(page);
  await figures(page, 'ao5').first().getByRole('button').click();
  const lines = (await page.getByLabel('As text').inputValue()).split('\n');
  expect(lines[0]).toBe(`2×2 speed ao5: 3.001, ${means}`);
  expect(lines.slice(1).map((line) => line.split(',')[0])).toEqual([
    '1. 4.000',
    '2. (1.000)',
    '3. 2.000',
    '4. (9.000)',
    '5. 3.003',
  ]);
  await button(page.getByRole('dialog', { name: 'ao5' }), 'Close').click();
  await page.getByRole('radio', { name: 'All' }).check();

  await button(page, 'Delete solve 2').click();
  await button(page.getByRole('dialog', { name: /holds a best/ }), 'Delete').click();
  await expect(figures(page, 'Single')).toHaveText([/^DNF/, /^2\.000/, /^2\.000/]);
  await page.goto('/history');
  await expect(link(page, /6 plays/)).toContainText('0:02.00');
  await expect(link(page, /Not counted/)).toContainText('0:01');
  await page.goto('/slide?speed=2x2');
  await button(page, 'Results').click();
  await button(page, 'Restore').click();
  await expect(results(page)).toContainText('5 finished of 6');
  await button(page, 'Reset the session').click();
  await button(page, 'Reset').click();
  await expect(figures(page, 'ao5')).toHaveText(['–', '–', /^3\.001/]);
  await sync(page);

  const other = await newDevice();
  await signIn(other, name);
  await sync(other);
  await other.goto('/slide?speed=2x2');
  await button(other, 'Results').click();
  await expect(results(other)).toContainText('No solves in this session yet');
  await button(other, 'Restore').click();
  await expect(figures(other, 'ao5')).toHaveText([/^4\.668/, /^3\.001/, /^3\.001/]);
  await other.getByLabel('Session', { exact: true }).selectOption('Main');
  await expect(figures(other, 'Single')).toHaveText(['–', '–', /^1\.000/]);
});

test('a relay times the look at its next board, and reviews its slowest', async ({ page }) => {
  await page.goto('/slide?speed=relay-3x3');
  const [first, ...rest] = await shortest(page);
  await passTime(page, 9000);
  await press(page, first);
  await passTime(page, 4000);
  await press(page, rest);
  await expectSize(page, 2, 2);
  await expect(page.getByText('Board 2 of 2')).toBeVisible();
  await passTime(page, 750);
  await press(page, await shortest(page));
  await expect(stat(page, 'Best')).toHaveText('4.750');
  await expect(page.locator('.s-splits')).toHaveText('#1 4.000 #2 0.750');
  await link(page, 'Review').click();
  await expect(stat(page, 'Time')).toHaveText('4.000');
});

test('fewest moves counts the last line, whatever was undone or how long it took', async ({ page }) => {
  await page.goto('/slide?speed=fewest-2x3');
  while ((await shortest(page)).length < 2) await deal(page);
  const moves = await shortest(page);
  await press(page, moves[0]);
  await button(page, 'Restart').click();
  await press(page, moves[0]);
  await passTime(page, 60_000);
  await page.reload();
  await button(page, 'Undo').click();
  await press(page, moves);
  await expect(page.locator('.status')).toContainText(`Solved! ${moves.length} moves`);
  await expect(stat(page, 'Best')).toHaveText(String(moves.length));
  await expect(page.getByText(`The shortest solution has ${moves.length} moves.`)).toBeVisible();
  await page.goto('/slide?speed=2x3');
  await expect(stat(page, 'Best')).toHaveText('–');
});

test('blindfold times the look, hides the tiles from the first move, and shows them on giving up', async ({ page }) => {
  async function look() {
    await expect(button(page, 'Look')).toBeVisible();
    const moves = await shortest(page);
    await press(page, moves);
    await passTime(page, 9000);
    await expect(shownNumbers(page)).toHaveCount(0);
    await page.keyboard.press('Space');
    await expect(shownNumbers(page)).toHaveCount(8);
    return moves;
  }
  await page.goto('/slide?speed=blind-3x3');
  const [first, ...rest] = await look();
  await passTime(page, 5000);
  await press(page, first);
  await expect(shownNumbers(page)).toHaveCount(0);
  await press(page, rest.splice(0, 1));
  await expect(page.getByRole('cell', { name: 'tile' })).toHaveCount(8);
  await expect(spoken(page)).toHaveText(/^(Tile \d \w+)?(up|down|left|right)$/);
  await passTime(page, 2500);
  await press(page, rest);
  await expect(stat(page, 'Best')).toHaveText('7.500');
  await expect(page.locator('.s-splits')).toContainText('Memo 5.000');

  await deal(page);
  await press(page, (await look())[0]);
  await button(page, 'Give up').click();
  await expect(page.getByText('Counts as a DNF')).toBeVisible();
  await expect(shownNumbers(page)).toHaveCount(8);
});

test('+ and - change the size up to 20x20, though never in a solve, and grids colours follow the work', async ({
  page,
}) => {
  await page.goto('/slide?speed=19x18');
  for (const [key, width, height] of [
    ['+', 20, 19],
    ['=', 20, 20],
    ['-', 19, 19],
  ] as const) {
    await expect(board(page)).toBeVisible();
    await page.keyboard.press(key);
    await expectSize(page, width, height);
  }
  await button(page, 'Hint').click();
  await expect(page.locator('.status')).toContainText('Row 1: bring');

  const faces = (...tiles: number[]) =>
    Promise.all(tiles.map((number) => tile(page, number).evaluate((node) => node.style.getPropertyValue('--face'))));
  const expectAlike = (...tiles: number[]) => expect.poll(async () => new Set(await faces(...tiles)).size);
  await setUp(page, 'Grids');
  await paste(page, '4 3 2 1/8 7 6 0/9 10 11 5/13 14 15 12');
  await expectAlike(1, 6, 8).toBe(1);
  await expectAlike(1, 9).toBe(2);
  await press(page, 'U');
  await expectAlike(1, 6, 9).toBe(3);
  await page.keyboard.press('1');
  await page.keyboard.press('+');
  await press(page, 'U');
  await expectPosition(page, '4 3 2 1/8 7 6 5/9 10 11 12/13 14 15 0');
  await expectAlike(1, 6).toBe(1);
});

test('a ranked run is on the speed screen, and five in a row make an ao5', async ({ page }) => {
  const { name } = await register(page);
  await page.goto('/slide?ranked=slide-3x3');
  // The server's clock is real, and allows a claim 3 s off it.
  for (const time of [2100, null, 2500, 2000, 2303]) {
    await expect(page.getByText('Skipping this scramble')).toBeVisible();
    if (time) {
      await solveIn(page, time);
      await expect(page.locator('.ranked-strip')).toContainText(`Ranked: 0:0${(time / 1000).toFixed(3)}`);
    }
    if (time !== 2303) await deal(page);
  }
  await expect(stat(page, 'ao5')).toHaveText('2.301');
  await expectAccessibleAndWhole(page);
  await link(page, 'Leaderboards').click();
  await page.getByRole('combobox', { name: 'Leaderboard' }).selectOption('Picture Slide · 3×3 ao5');
  await expect(page.getByRole('row', { name })).toContainText('2.100, DNF, 2.500, 2.000, 2.3030:02.301');
});

test('a review times each row and column, and names the stage that costs a session most', async ({ page }) => {
  // The same scrambles each time, since in some a column falls into place before the second row.
  await page.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(++count);
  });
  await page.goto('/slide?speed=4x4');
  await solveTidily(page, 20_000);
  await deal(page);
  const { firstRow, all } = await solveTidily(page, 10_000);
  const seconds = (milliseconds: number) => (milliseconds / 1000).toFixed(3);
  await expect(page.locator('.s-splits')).toContainText(`Row 1 ${seconds(100 * (firstRow - 1))} Row 2`);
  await link(page, 'Review').click();
  await expect(stat(page, 'Time')).toHaveText(seconds(100 * (all - 1) + 10_000));
  await expect(stat(page, 'Paused')).toHaveText('10.100');
  await expect(page.getByRole('rowheader')).toHaveText(['Row 1', 'Row 2', 'Column 1', 'Last 5']);
  await expect(page.locator('.status')).toContainText(/^Row 2: .*Method: \d+ · 1 pause: 10\.100 · Your mean/);
  await expect(page.locator('.s-costliest')).toContainText(
    /^Row 2 costs you most.*2 solves it averages 15\.100 s of pauses/,
  );
  await expectAccessibleAndWhole(page);
  await page.getByRole('radio', { name: 'Method' }).click();
  await expect(stat(page, 'Played')).toHaveText(String(all));
});

test('many slips are summed by row and column', async ({ page }) => {
  await openPuzzle(page, 'slide', '1 0/3 2/5 4/7 6');
  await expect(board(page)).toBeVisible();
  await press(page, 'RLRLRLURLRLUU');
  await link(winDialog(page), 'Review').click();
  await expect(page.getByRole('list', { name: 'Costliest moves' }).getByRole('button')).toHaveText([
    'Row 1 +6',
    'Last 5 +4',
  ]);
});
