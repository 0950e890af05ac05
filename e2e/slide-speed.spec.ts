import type { Page } from '@playwright/test';
import { expectAccessibleAndWhole } from './access.ts';
import { cellCentre, expectSize, handOver, solveByKeys, tile } from './slide-support.ts';
import {
  board,
  button,
  centreOf,
  chooseFromMore,
  expect,
  expectPosition,
  flickAndTap,
  link,
  PHONE,
  position,
  stat,
  test,
  touchDrag,
} from './support.ts';

const HARDEST = '8 6 7/2 5 4/3 0 1';

function millisecondsOf(text: string): number {
  const [seconds, minutes = 0] = text.split(':').reverse().map(Number);
  return Math.round(1000 * (60 * minutes + seconds));
}

async function splitsTotal(page: Page, count: number): Promise<number> {
  const splits = (await page.locator('.s-splits').innerText()).match(/[\d:]+\.\d{3}/g) ?? [];
  expect(splits).toHaveLength(count);
  return splits.reduce((sum, split) => sum + millisecondsOf(split), 0);
}

async function solveTimed(page: Page): Promise<number> {
  await solveByKeys(page);
  await expect(page.locator('.status')).toContainText('Solved!');
  return millisecondsOf(await stat(page, 'Time').innerText());
}

async function scramble(page: Page) {
  await page.keyboard.press('Space');
  await expect(stat(page, 'STM')).toHaveText('0');
}

async function openScramble(page: Page, puzzle: string) {
  await page.goto('/slide?speed=3x3');
  await expect(board(page)).toBeVisible();
  await handOver(page, 'paste', puzzle);
  await expectPosition(page, puzzle);
}

test('solves make a best, splits and an ao5, in which an abandoned one is a DNF', async ({ page }) => {
  async function abandon() {
    // Moves that are possible, and that leave the gap away from its corner.
    const keys = (await position(page)).startsWith('0') ? ['ArrowLeft'] : ['ArrowRight', 'ArrowDown'];
    for (const key of keys) await page.keyboard.press(key);
    await expect(stat(page, 'STM')).not.toHaveText('0');
    await scramble(page);
  }
  await page.goto('/slide?speed=2x3');
  await expect(stat(page, 'Time')).toHaveText('0:00.000');
  const times: number[] = [];
  while (times.length < 4) {
    times.push(await solveTimed(page));
    expect(await splitsTotal(page, 1)).toBe(times.at(-1));
    await scramble(page);
  }
  await expect(stat(page, 'ao5')).toHaveText('–');
  await abandon();
  const [best, ...middle] = times.toSorted((one, other) => one - other);
  const ao5 = Math.round((middle[0] + middle[1] + middle[2]) / 3);
  await page.reload();
  await expect.poll(async () => millisecondsOf(await stat(page, 'ao5').innerText())).toBe(ao5);
  expect(millisecondsOf(await stat(page, 'Best').innerText())).toBe(best);
  await abandon();
  await expect(stat(page, 'ao5')).toHaveText('DNF');

  await button(page, 'Results').click();
  await expect(page.getByRole('dialog')).toContainText('4 finished of 6');
  await page.getByRole('dialog').getByRole('link').last().click();
  await expectPosition(page, '1 2/3 4/5 0');
  expect(millisecondsOf(await stat(page, 'Time').innerText())).toBe(times[0]);
});

test('a relay and a marathon run their boards on one clock', async ({ page }) => {
  await page.goto('/slide');
  await link(page, 'Speed solving').click();
  await expectSize(page, 4, 4);
  for (const [kind, side] of [
    ['Relay', 3],
    ['Marathon', 2],
  ] as const) {
    await button(page, 'Event and controls').click();
    await button(page, `${side}×${side}`).click();
    await page.getByRole('radio', { name: kind }).check();
    if (kind === 'Marathon') await page.getByLabel('Boards').fill('2');
    await link(page, 'Play').click();
    await expect(page.getByText('Board 1 of 2')).toBeVisible();
    await expectSize(page, side, side);
    const first = await solveByKeys(page);

    await expect(page.getByText('Board 2 of 2')).toBeVisible();
    await expectSize(page, 2, 2);
    await expect(stat(page, 'STM')).toHaveText(String(first));
    await expect(stat(page, 'Time')).not.toHaveText(await stat(page, 'Time').innerText());
    await expect(stat(page, 'Best')).toHaveText('–');
    const time = await solveTimed(page);
    expect(await splitsTotal(page, 2)).toBe(time);
    expect(millisecondsOf(await stat(page, 'Best').innerText())).toBe(time);
  }
});

test('hover, colours, animation and keys follow their settings', async ({ page }) => {
  const face = (number: number) => tile(page, number).evaluate((node) => node.style.getPropertyValue('--face'));
  async function hover(cell: number) {
    const { x, y } = await cellCentre(page, cell);
    await page.mouse.move(x, y);
  }
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openScramble(page, HARDEST);
  await hover(1);
  await expectPosition(page, HARDEST);
  expect(await face(4)).toBe(await face(1));
  expect(await face(4)).not.toBe(await face(5));

  await button(page, 'Event and controls').click();
  await page.getByRole('radio', { name: 'Rows' }).check();
  await page.getByRole('radio', { name: 'Hover' }).check();
  await page.getByRole('switch', { name: 'Animate the tiles' }).uncheck();
  await page.mouse.move(1, 1);
  await page.keyboard.press('Escape');
  expect(await face(4)).toBe(await face(5));
  expect(await face(4)).not.toBe(await face(1));
  await expect(tile(page, 1)).toHaveCSS('transition-duration', '0s');
  for (const cell of [8, 2, 3]) await hover(cell);
  await expectPosition(page, '8 6 0/2 5 7/3 1 4');
  await expect(stat(page, 'STM')).toHaveText('3');
  await expect(stat(page, 'MTM')).toHaveText('2');

  await chooseFromMore(page, 'Keys');
  await button(page, 'Right: D').click();
  await page.keyboard.press('r');
  await button(page, 'Up: W').click();
  await page.keyboard.press('s');
  await expect(button(page, 'Down: W')).toBeVisible();
  await page.mouse.move(1, 1);
  await page.keyboard.press('Escape');
  for (const key of ['d', 'r', 's']) await page.keyboard.press(key);
  await expectPosition(page, '8 5 6/2 0 7/3 1 4');
});

test('a scramble and a solution paste in, are checked, and copy out', async ({ page }) => {
  await page.clock.install();
  await page.goto('/slide?speed=4x4');
  const dealt = await position(page);
  await chooseFromMore(page, 'Paste a scramble or a solution');
  await page.getByLabel('Scramble', { exact: true }).fill('1 2 3/0 5 6/4 7 8');
  for (const [moves, refusal] of [
    ['UL', 'do not solve'],
    ['U2', 'no tile to slide'],
    ['UX', 'is not a move'],
  ]) {
    await page.getByLabel('Solution to watch').fill(moves);
    await button(page, 'Open').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(refusal);
    await expectPosition(page, dealt);
  }
  // Not the shortest, so it cannot be the solver's.
  await page.getByLabel('Solution to watch').fill('DU2L2');
  await button(page, 'Open').click();
  await button(page, 'Take over').or(page.getByText('Solved!')).first().waitFor();
  await page.clock.runFor(3000);
  await expectPosition(page, '1 2 3/4 5 6/7 8 0');
  await expect(page.getByText('Not in your averages')).toBeVisible();
  await expect(stat(page, 'Best')).toHaveText('–');
  await chooseFromMore(page, 'Share');
  await expect(page.getByLabel('As text')).toHaveValue('1 2 3/0 5 6/4 7 8');
  await expect(page.getByLabel('Your moves')).toHaveValue('DU2L2');

  await page.goto('/slide?speed=relay');
  await expect(page.getByRole('alert')).toContainText('"relay" is not an event');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the tap that follows a flick is not lost', async ({ page }) => {
    await openScramble(page, HARDEST);
    const [from, to] = [await cellCentre(page, 6), await cellCentre(page, 0)];
    await flickAndTap(page, from, to, await centreOf(button(page, 'More')));
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('one stroke drags the gap along, and the screen is accessible', async ({ page }) => {
    await openScramble(page, HARDEST);
    const stroke = [];
    for (const cell of [6, 0, 1]) stroke.push(await cellCentre(page, cell));
    await touchDrag(page, stroke);
    await expectPosition(page, '6 0 7/8 5 4/2 3 1');
    await expectAccessibleAndWhole(page);
    await button(page, 'Event and controls').tap();
    await expectAccessibleAndWhole(page);
  });
});
