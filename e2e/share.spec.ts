import { readFileSync } from 'node:fs';
import { expectAccessible } from './access.ts';
import { card, start, topOut } from './blocks-support.ts';
import { holdClock } from './game-clock.ts';
import { scanSharedPicture } from './paper-support.ts';
import {
  ARROWS,
  board,
  button,
  chooseFromMore,
  expect,
  expectPosition,
  link,
  openPuzzle,
  PHONE,
  position,
  test,
  winDialog,
} from './support.ts';

test.use(PHONE);

const sharing = (page) => page.getByRole('dialog', { name: 'Share' });

async function play(page, moves) {
  await board(page).waitFor();
  for (const move of moves) await page.keyboard.press(ARROWS[move]);
}

test("a win's picture has its result, and a QR code that opens the start without the solution", async ({
  page,
  newDevice,
}) => {
  await openPuzzle(page, 'words', 'title: A stroll/solution: LL/CAT IS YOU/flag . cat/FLAG IS WIN');
  await play(page, 'LRLL');
  await button(winDialog(page), 'Share').click();
  await expect(sharing(page).getByAltText(/^Word Is Law, A stroll, Moves 4, Par 2, Time/)).toBeVisible();
  const scanned = await scanSharedPicture(page);
  await expect(page.getByLabel('Link')).toHaveValue(scanned);
  expect(scanned).toMatch(/puzzle=title(?!.*solution)/);
  await expect(page.getByLabel('As text')).toBeHidden();
  await expectAccessible(page);

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save picture').click()]);
  expect(file.suggestedFilename()).toMatch(/^A-stroll-\w{4}\.png$/);
  await page.goBack();
  await expect(sharing(page)).toBeHidden();
  await expect(winDialog(page)).toBeVisible();

  const friend = await newDevice();
  await friend.goto(scanned);
  await expectPosition(friend, 'CAT IS YOU/flag . cat/FLAG IS WIN');
});

test('the picture of each board opens that board, and goes to the share sheet', async ({ page, newDevice }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { sent: files.map(({ type }) => type) });
  });
  const friend = await newDevice();
  for (const [path, opened] of [
    ['/klotski?level=heng-dao-li-ma', /\/klotski\?level=heng-dao-li-ma$/],
    ['/numbers?puzzle=1 2 3/4 5 6/7 0 8', /\/numbers\?puzzle=/],
    ['/slide', /\/slide\?puzzle=.*&picture=animals/],
  ]) {
    await page.goto(path);
    await chooseFromMore(page, 'Share');
    await friend.goto(await scanSharedPicture(page));
    await expect(friend).toHaveURL(opened);
    await expectPosition(friend, await position(page));
  }
  await button(page, 'Share the picture').click();
  expect(await page.evaluate(() => window.sent)).toEqual(['image/png']);
});

test('a game of Blocks is shared from its result', async ({ page }) => {
  await holdClock(page);
  await start(page, 'marathon');
  await topOut(page);
  await button(card(page, 'Game over'), 'Share').click();
  await expect(sharing(page).getByAltText(/^Falling Blocks, Marathon, Score [1-9]/)).toBeVisible();
  expect(await scanSharedPicture(page)).toMatch(/\/blocks\?mode=marathon$/);
});

test("in WeChat the page warns once, and the daily's picture is for a long press", async ({ newDevice }) => {
  const page = await newDevice({ ...PHONE, userAgent: 'Mozilla/5.0 MicroMessenger/8.0.50' });
  const warning = page.getByText('stay inside this chat app');
  await page.goto('/slide?daily=2026-12-21');
  await expect(warning).toBeVisible();
  await button(page, 'Got it').click();
  await page.reload();
  const [{ solution }] = readFileSync('src/web/sources/daily/lists/slide.jsonl', 'utf8')
    .split('\n', 1)
    .map((line) => JSON.parse(line));
  await play(
    page,
    solution.replace(/(\D)(\d)/g, (_, way, count) => way.repeat(count)),
  );
  await link(winDialog(page), 'Daily puzzles').click();
  await button(page, 'Share the result').click();
  expect(await scanSharedPicture(page)).toMatch(/\/daily\?date=2026-12-21$/);
  await expect(page.getByText('Press and hold the picture')).toBeVisible();
  await expect(button(page, 'Save picture')).toBeHidden();
  await expect(warning).toBeHidden();
});
