import type { Page } from '@playwright/test';
import { createRecord } from '../src/core/record.ts';
import { choose } from '../src/games/blocks/bot/choose.ts';
import { strengthOf } from '../src/games/blocks/bot/strengths.ts';
import { resolveOptions } from '../src/games/blocks/options.ts';
import { blocks } from '../src/games/blocks/rules.ts';
import { isLive } from '../src/games/blocks/state.ts';
import { expectAccessible } from './access.ts';
import { card, column, figure, press, stack, start, topOut, untilPlaying } from './blocks-support.ts';
import { holdClock, passTime } from './game-clock.ts';
import { findLayoutFaults } from './layout.ts';
import { enter, followLink } from './online-support.ts';
import { button, chooseFromMore, expect, link, openPuzzle, position, spoken, test } from './support.ts';

const upload = (page: Page, name: string, content: object) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(JSON.stringify(content)) });

const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const garbageRows = async (page: Page) => (await stack(page)).split('/').filter((row) => row.includes('#')).length;

async function expectSoundDialog(page: Page) {
  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
}

/** The presses with which a bot clears a Sprint of 20, a piece at a time. */
function sprintOf20() {
  const deal = {
    puzzle: 'pace',
    options: resolveOptions({ mode: 'sprint', lines: 20 }),
    origin: { kind: 'dealt' },
  } as const;
  const pieces: string[][] = [];
  for (let state = blocks.start({ ...deal, rules: 1 }); isLive(state); ) {
    const { keys } = choose(state, { ...strengthOf(3), tricks: false });
    pieces.push([...keys]);
    for (const key of keys) state = blocks.apply(state, `+${key}`).state;
  }
  const record = (digit: string, count: number, pieceTime: number) => ({
    ...createRecord(blocks, deal, { id: digit.repeat(32), startedAt: Number(digit) }),
    logs: [
      pieces
        .slice(0, count)
        .flatMap((keys, index) =>
          keys
            .flatMap((key) => (key === 'hard' ? '+hard' : [`+${key}`, `-${key}`]))
            .map((move) => [(index + 1) * pieceTime, move]),
        ),
    ],
  });
  return { pieces, record };
}

test.beforeEach(({ page }) => holdClock(page));

test('each length has a home of its own, and a finesse fault restarts where it should', async ({ page }) => {
  await start(page, 'sprint&lines=1000');
  await press(page, 'Space p');
  await page.goto('/blocks?mode=sprint');
  await expect(figure(page, 'To go')).toHaveText('40');
  await radio(page, '100').click();
  await expect(figure(page, 'To go')).toHaveText('100');
  await chooseFromMore(page, 'Restart on a finesse fault');
  await expect(card(page, 'Sprint, 100 lines, no faults')).toBeVisible();
  await button(page, 'Start').click();
  await untilPlaying(page);
  await press(page, 'ArrowLeft Space');
  await expect(figure(page, 'Pieces')).toHaveText('1');
  await press(page, 'ArrowLeft ArrowRight Space');
  await expect(page.locator('.b-well-note')).toHaveText('Finesse fault');
  await untilPlaying(page);
  await expect(figure(page, 'Pieces')).toHaveText('0');

  await page.goto('/blocks');
  await link(page, /^Sprint, 1000 lines.*In progress/).click();
  await expect(card(page, 'Paused')).toBeVisible();
  await expect(figure(page, 'Pieces')).toHaveText('1');
});

test('Survival rises a row a second, Dig has its lengths, and Practice its garbage', async ({ page }) => {
  await start(page, 'survival');
  await passTime(page, 3000);
  expect(await garbageRows(page)).toBe(2);
  await passTime(page, 1);
  expect(await garbageRows(page)).toBe(3);
  await topOut(page);
  await expect(card(page, 'Game over')).toContainText('3.001');

  await page.goto('/blocks?mode=dig&lines=10');
  await expect(figure(page, 'To go')).toHaveText('10');
  await radio(page, '100').click();
  await expect(figure(page, 'To go')).toHaveText('100');
  await radio(page, 'Endless').click();
  await expect(figure(page, 'Dug')).toHaveText('0');
  expect(await garbageRows(page)).toBe(10);

  await page.goto('/blocks?mode=practice');
  await button(page, 'Pause').click();
  await radio(page, '2').click();
  await expect(page.getByRole('heading', { name: 'Practice, garbage 2' })).toBeVisible();
  await press(page, 'Space Space Space Space Space Space Space');
  await passTime(page, 500);
  expect(await garbageRows(page)).toBe(0);
  await press(page, 'Space');
  expect(await garbageRows(page)).toBe(2);
});

test("TETR.IO's settings bring keys, frames, DCD, IRS and IHS", async ({ page }) => {
  await page.goto('/blocks?view=settings');
  await upload(page, 'config.ttc', { volume: {} });
  await expect(page.getByRole('alert')).toContainText('not a whole settings file');
  await upload(page, 'config.ttc', {
    controls: { style: 'custom', custom: { moveLeft: ['KEYJ'], hold: ['KEYH', 'TAB'] } },
    handling: { das: 6.3, arr: 0.75, dcd: 3, sdf: 41, irs: 'hold', ihs: 'hold', may20g: true },
  });
  await expect(page.getByRole('dialog')).toContainText(/HintNo key left.*may20g.*TAB/);
  await expectSoundDialog(page);
  await button(page, 'Use these').click();
  await expect(page.getByLabel('(DAS)')).toHaveValue('6.3');
  await radio(page, 'Milliseconds').check();
  await expect(page.getByLabel('(ARR)')).toHaveValue('12.5');

  await openPuzzle(page, 'blocks', '?OOTLJ');
  await expect(figure(page, 'Pieces')).toHaveText('0');
  const columnsAfter = async (...waits: number[]) => {
    const columns = [];
    for (const wait of waits) columns.push(await passTime(page, wait).then(() => column(page)));
    return columns;
  };
  // An O enters at 4 and shifts at once. Repeats are due at 105, 117.5 and 130 ms, and show a millisecond later.
  await page.keyboard.down('j');
  expect(await columnsAfter(105, 1, 12, 1, 11, 1, 100)).toEqual([3, 2, 2, 1, 1, 0, 0]);
  await press(page, 'Space');
  expect(await columnsAfter(50, 1)).toEqual([4, 3]);
  await page.keyboard.up('j');

  // The O goes to the hold and the T comes in. Dropping that with the key still down holds the L, for the O.
  await page.keyboard.down('h');
  await press(page, 'Space');
  expect(await position(page)).toContain('oo');
  await page.keyboard.up('h');
  await page.keyboard.down('x');
  await press(page, 'Space');
  expect(await position(page)).toMatch(/^\.{4}jj\.{4}\/\.{4}j\.{5}\/\.{4}j\.{5}/);
  await page.keyboard.up('x');
  await press(page, 'u');
  await press(page, 'y');
  expect(await position(page)).toContain('jjj');
});

test('a taken key is swapped, colours are kept, and all-spin counts in Practice', async ({ page }) => {
  await page.goto('/blocks?view=settings');
  await button(page, 'Turn left: change Z').click();
  await press(page, 'x');
  await expect(page.getByRole('alert')).toContainText('which would then have ↑ W Z');
  await button(page, 'Swap').click();
  await radio(page, 'Mine').check();
  await page.getByLabel('Colour of S').fill('#00ff00');
  await radio(page, 'All').check();
  await page.getByLabel('Soft drop, a row').fill('0');
  await expectSoundDialog(page);

  await openPuzzle(page, 'blocks', '#........./####..####/###..#####?S');
  const hasGreen = (canvas: HTMLCanvasElement) =>
    canvas
      .getContext('2d')
      ?.getImageData(0, 0, canvas.width, canvas.height)
      .data.some((red, at, all) => at % 4 === 0 && red < 40 && all[at + 1] > 215 && all[at + 2] < 40);
  await expect.poll(() => page.locator('canvas').first().evaluate(hasGreen)).toBe(true);
  await press(page, 'z ArrowLeft ArrowDown z Space');
  await expect(spoken(page)).toContainText('S-spin Double');
  await expect(figure(page, 'Attack')).toHaveText('4');
});

test('a Sprint is paced and split against the best of its length', async ({ page }) => {
  const { pieces, record } = sprintOf20();
  await page.goto('/history');
  await upload(page, 'plays.json', [record('1', pieces.length, 500), record('2', pieces.length - 1, 400)]);
  await expect(page.getByText('Sprint, 20 lines').last()).toBeVisible();
  await page.goto('/blocks?mode=sprint&lines=20');
  await expect(figure(page, 'Best')).toContainText((pieces.length / 2).toFixed(1));
  await button(page, 'Resume').click();
  await untilPlaying(page);
  await passTime(page, 400);
  const codes = { left: 'a', right: 'd', cw: 'x', ccw: 'z', half: 'e', hard: 'Space' };
  await press(page, pieces[pieces.length - 1].map((key) => codes[key]).join(' '));
  const lead = `−${(pieces.length / 10).toFixed(2)}`;
  await expect(figure(page, 'Pace')).toHaveText(lead);
  await button(page, 'Stats').click();
  const stats = page.getByRole('dialog', { name: 'Stats' });
  await expect(stats).toContainText(`Keys a piece${(pieces.flat().length / pieces.length).toFixed(2)}`);
  await expect(stats.getByRole('table', { name: 'Splits' }).getByRole('row').last()).toContainText(lead);
  await expect(stats.getByRole('table', { name: 'Clears' })).toContainText('Single');
  await expectSoundDialog(page);
});

test("a room's guest sees the host's attack rules", async ({ newDevice }) => {
  const [host, guest] = [await newDevice(), await newDevice()];
  await enter(host, 'Ann', 'Falling Blocks', 'Make a room');
  await followLink(guest, host, 'Bo');
  await button(host, 'Change…').click();
  await host.getByRole('switch', { name: 'Back-to-back surge' }).click();
  await radio(host, 'TETR.IO').click();
  await expect(guest.getByText('Back-to-back surge · TETR.IO attack table')).toBeVisible();
  await button(host, 'Close').click();
  for (const player of [host, guest]) await button(player, "I'm ready").click();
  await expect(figure(guest, 'Surge')).toHaveText('0');
});
