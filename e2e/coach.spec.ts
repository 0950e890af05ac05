import { readFileSync } from 'node:fs';
import { topOut, untilPlaying } from './blocks-support.ts';
import { holdClock } from './game-clock.ts';
import {
  ARROWS,
  button,
  downloaded,
  expect,
  expectPosition,
  link,
  openPuzzle,
  position,
  stat,
  stored,
  test,
  winDialog,
} from './support.ts';

const PUZZLE = '1 2 3/5 0 6/4 7 8';
const SOLVED = '1 2 3/4 5 6/7 8 0';
/** The shortest way is right, up, left, left. Moves 2 and 6 are detours, each taken back by the next. */
const WITH_DETOURS = ['Right', 'Down', 'Up', 'Up', 'Left', 'Right', 'Left', 'Left'];

async function winWithDetours(page) {
  await openPuzzle(page, 'slide', PUZZLE);
  await expectPosition(page, PUZZLE);
  for (const way of WITH_DETOURS) await page.keyboard.press(`Arrow${way}`);
  await link(winDialog(page), 'Review').click();
}

const slips = (page) => page.getByRole('list', { name: 'Costliest moves' }).getByRole('button');

const chooseFile = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });

/** Newest first. Each is a 3x3 unless it says otherwise. */
async function storeSlideWins(page, wins) {
  await page.evaluate(async (text) => {
    const database = await new Promise((resolve) => {
      indexedDB.open('fewmoves-main').onsuccess = (event) => resolve(event.target.result);
    });
    const transaction = database.transaction('summaries', 'readwrite');
    for (const [count, win] of JSON.parse(text).entries()) {
      transaction.objectStore('summaries').put({
        id: count.toString(16).padStart(32, '0'),
        game: 'slide',
        options: {},
        origin: { kind: 'dealt' },
        identity: '1 2 3/4 5 6/7 0 8',
        outcome: 'won',
        begun: true,
        assisted: false,
        startedAt: Date.now() - count,
        totals: { stm: 30, mtm: 20 },
        ...win,
      });
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, JSON.stringify(wins));
  await page.reload();
}

test('a review marks exactly the detours, shows the better move, and offers another try', async ({ page }) => {
  await winWithDetours(page);
  await expect(slips(page)).toHaveText(['#2 +2', '#6 +2']);
  await expect(stat(page, 'Shortest')).toHaveText('4');
  await slips(page).last().click();
  await expectPosition(page, '1 2 3/4 5 6/7 0 8');
  await expect(page.locator('.status')).toContainText('Lost 2 moves. Better: Tile 8 left.');
  await expect(page.locator('[data-arrow=L]')).toBeVisible();

  await button(page, 'Retry here').click();
  await expect(page).toHaveURL(/\/slide\?play=/);
  await expectPosition(page, '1 2 3/4 5 6/7 0 8');
  await page.keyboard.press('ArrowLeft');
  await expect(winDialog(page)).toContainText('it sets no best');
});

test('a review of a word level finds the move that made it unwinnable', async ({ page }) => {
  await openPuzzle(page, 'words', 'FLAG IS WIN . ./. . . . ./CAT IS YOU . ./. . cat . flag');
  await expect(button(page, 'Hint')).toBeVisible();
  for (const way of ['Right', 'Left', 'Up']) await page.keyboard.press(`Arrow${way}`);
  await page.goto('/history');
  await page.locator('.history-entry').click();
  await button(page, 'Review').click();
  await expect(page.getByText('This game is not over.')).toBeVisible();
  expect((await stored(page, 'summaries'))[0].assisted).toBe(false);
  await button(page, 'Review, as help').click();
  await expect(slips(page).first()).toHaveText('#3 fatal');
  await expect(page.locator('.status')).toContainText('This made the puzzle unwinnable.');
  await expect.poll(async () => (await stored(page, 'summaries'))[0].assisted).toBe(true);
});

test('a replay steps, seeks and plays, and opens for anyone by link or file', async ({ page, newDevice }) => {
  // With motion reduced, a replay does not start by itself.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await winWithDetours(page);
  await button(page, 'Replay').click();
  await expectPosition(page, SOLVED);
  await expect(button(page, 'Take over')).toBeDisabled();
  await button(page, 'Earlier').click();
  await expectPosition(page, '1 2 3/4 5 6/7 0 8');
  await page.getByRole('slider').fill('0');
  await expectPosition(page, PUZZLE);
  await page.keyboard.press('ArrowRight');
  await expectPosition(page, '1 2 3/0 5 6/4 7 8');

  await button(page, 'Share').click();
  const address = await page.getByLabel('Link').inputValue();
  const file = await downloaded(page, 'Save the record');
  const stranger = await newDevice({ reducedMotion: 'no-preference' });
  await stranger.goto(address.slice(0, -9));
  await expect(stranger.getByRole('alert')).toContainText('cut off');
  await stranger.goto(address);
  await expectPosition(stranger, SOLVED);
  await stranger.goto('/history');
  await chooseFile(stranger, file.replace('"R"', '"R9"'));
  await expect(stranger.getByRole('alert')).toBeVisible();
  await stranger.goto('/history');
  await chooseFile(stranger, file);
  await expectPosition(stranger, SOLVED);
  expect(await stored(stranger, 'records')).toEqual([]);

  await stranger.keyboard.press('Home');
  await button(stranger, 'Take over').click();
  await expect(stranger.locator('.bar')).toContainText('Assisted');
  await expectPosition(stranger, PUZZLE);
});

test('the history filters, charts and exports 10,000 plays', async ({ page }) => {
  await page.goto('/history');
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await storeSlideWins(
    page,
    Array.from({ length: 10_000 }, (_, count) => ({
      milliseconds: 5000 + count,
      ...(count % 4 === 0 && { identity: '1 2/0 3' }),
    })),
  );
  await expect(stat(page, 'Plays')).toHaveText('10000');
  await page.getByLabel('Game').selectOption('slide');
  await page.getByLabel('Level or mode').selectOption({ label: '3×3 speed' });
  await expect(stat(page, 'Plays')).toHaveText('7500');
  await expect(page.getByRole('figure', { name: /^Time/ })).toContainText('Best 0:05.00');
  expect(await page.locator('.history-entry').count()).toBeLessThan(100);
  expect((await downloaded(page, 'Export CSV')).trimEnd().split('\r\n')).toHaveLength(7501);
});

test("endless, relay, marathon and paused solves set no best for a board's size", async ({ page }) => {
  await page.goto('/history?game=slide');
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await storeSlideWins(page, [
    { milliseconds: 9000, options: { speed: '3x3' } },
    { milliseconds: 9500, options: { speed: '3x3' } },
    { milliseconds: 1000, options: { speed: '3x3' }, paused: true },
    { milliseconds: 2000, options: { speed: 'relay-4x4', leg: 1 } },
    { milliseconds: 3000, options: { speed: 'marathon-3x3-5' } },
    { milliseconds: 4000, options: { picture: 'animals/koala', par: 4 } },
  ]);
  await expect(page.locator('.history-list').first().getByRole('link')).toHaveText([/^3×3 speed.*0:09\.00Time$/]);
  await expect(page.getByRole('figure', { name: /^Time · 3×3 speed/ })).toContainText('2 unassisted plays');
});

test('exported records go back into an empty history', async ({ page, newDevice }) => {
  await winWithDetours(page);
  await page.goto('/history');
  const records = await downloaded(page, 'Export records');
  const other = await newDevice();
  await other.goto('/history');
  await chooseFile(other, records);
  await expect(other.locator('.history-entry')).toContainText('Steps 8');
});

test('warmer or colder counts the moves left, and marks the play', async ({ page }) => {
  await openPuzzle(page, 'slide', PUZZLE);
  await button(page, 'More').click();
  await page.getByRole('switch', { name: /^Warmer or colder/ }).check();
  await button(page, 'Close').click();
  await expect(page.locator('.status')).toContainText('4 moves to go');
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.status')).toHaveText(/^Colder5 moves/);
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('.status')).toHaveText(/^Warmer4 moves/);
  await expect(page.locator('.bar')).toContainText('Assisted');
});

test.describe('in Auckland', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily follows the local date, keeps a streak and shares as text', async ({ page }) => {
    const list = readFileSync('src/web/sources/daily/lists/slide.jsonl', 'utf8').split('\n');
    for (const [index, time] of ['2026-12-20T11:30Z', '2026-12-21T11:30Z'].entries()) {
      const { puzzle, solution } = JSON.parse(list[index]);
      await page.clock.setFixedTime(time);
      await page.goto('/daily');
      await page.getByRole('link', { name: /^Picture Slide/ }).click();
      await expectPosition(page, puzzle);
      for (const way of solution.replace(/(\D)(\d)/g, (_, one, count) => one.repeat(count)))
        await page.keyboard.press(ARROWS[way]);
      await link(winDialog(page), 'Daily puzzles').click();
    }
    await expect(stat(page, 'Streak')).toHaveText('2');
    await expect(button(page, 'December 21: 1 of 4 solved')).toBeEnabled();
    await expect(button(page, /December 23/)).toBeDisabled();
    await button(page, 'Share the result').click();
    await expect(page.getByLabel('Result', { exact: true })).toHaveValue(
      /2026-12-22\nPicture Slide: (\d+) moves.*\(Par \1\)\n2 days in a row/,
    );
    await page.goto('/slide?daily=2026-12-30');
    await expect(page.getByRole('alert')).toContainText('not out yet');
  });
});

test('a review of the daily Dig rates each piece, and any piece can be tried again', async ({ page }) => {
  await holdClock(page);
  await page.goto('/blocks?daily=2026-12-21');
  await button(page, 'Start').click();
  await untilPlaying(page);
  await topOut(page);
  await expect.poll(() => stored(page, 'summaries')).toMatchObject([{ outcome: 'lost', origin: { kind: 'daily' } }]);
  await link(page, 'Review').click();
  await expect(button(page, /Analysing/)).toBeHidden();
  await expect(page.locator('.status')).toContainText(/Piece \d+ \(.\): a (blunder|mistake).*Dashed/);
  await expect(stat(page, 'Holes made')).not.toHaveText('0');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.status')).toContainText('Piece 2');
  await button(page, 'Retry here').click();
  await expect(page).toHaveURL(/\/blocks\?play=/);
  expect((await position(page)).match(/[A-Z]/g)).toHaveLength(4);
});
