import { solve } from '../src/games/klotski/api.ts';
import { parseMoves } from '../src/games/klotski/notation.ts';
import { expectAccessible } from './access.ts';
import { register } from './account-support.ts';
import { topOut } from './blocks-support.ts';
import { solveByKeys } from './slide-support.ts';
import { ARROWS, board, button, expect, expectPosition, link, PHONE, position, test, winDialog } from './support.ts';

const SOLVED = '1 2 3/4 5 6/7 8 0';

test('a ranked run reaches the board, and anyone can watch it', async ({ page, newDevice }) => {
  const { name } = await register(page);
  await page.goto('/');
  await link(page, 'Leaderboards').click();
  await page.getByRole('combobox', { name: 'Leaderboard' }).selectOption('Picture Slide · 3×3');
  await link(page, 'Play a ranked run').click();
  await expect(page.getByText('Ranked', { exact: true })).toBeVisible();
  const dealt = await position(page);
  await solveByKeys(page);
  await expect(page.locator('.ranked-strip')).toContainText(/Ranked: \d+:\d\d\.\d{3}/);
  await link(page, 'Leaderboards').click();
  await page.getByRole('radio', { name: 'Today' }).click();
  await expect(page.locator('tr[aria-current="true"]')).toContainText(name);
  await expectAccessible(page);

  const guest = await newDevice(PHONE);
  await guest.goto(page.url());
  await expect(link(guest, 'Sign in to be ranked')).toBeInViewport();
  expect((await guest.locator('tbody tr').first().boundingBox())?.y).toBeLessThan(PHONE.viewport.height / 3);
  await link(guest, `Watch ${name}'s run`).click();
  await expect(board(guest)).toBeVisible();
  await guest.getByRole('slider').press('End');
  await expectPosition(guest, SOLVED);
  expect(dealt).not.toBe(await position(guest));
});

test('a reloaded, assisted or offline run says why it is unranked', async ({ page }) => {
  await register(page);
  const submissions: string[] = [];
  page.on('request', (request) => request.url().endsWith('/scores') && submissions.push(request.url()));
  const expectUnranked = async (reason: string) => {
    await expect(page.getByText('Unranked', { exact: true })).toBeVisible();
    await solveByKeys(page);
    await expect(page.locator('.ranked-strip')).toContainText(reason);
  };
  const another = async () => {
    await button(page, 'New scramble').click();
    await expect(board(page)).not.toHaveAttribute('data-position', SOLVED);
  };

  await page.goto('/slide?ranked=slide-3x3');
  await expect(page.getByText('Ranked', { exact: true })).toBeVisible();
  await page.reload();
  await expectUnranked('paused or reloaded');

  await another();
  await expect(page.getByText('Ranked', { exact: true })).toBeVisible();
  await button(page, 'Hint').click();
  await expectUnranked('a hint or other help');

  await page.route('**/api/**', (route) => route.abort());
  await another();
  await expectUnranked('could not be reached to deal it');
  expect(submissions).toEqual([]);
});

test('ranked games of Huarong Dao and Falling Blocks start by themselves, and are ranked', async ({ page }) => {
  await register(page);
  await page.goto('/klotski?ranked=klotski-easy');
  await expect(page.getByText('Ranked', { exact: true })).toBeVisible();
  const { moves } = await solve(await position(page));
  for (const [piece, ...steps] of parseMoves(moves)) {
    await page.locator(`[data-piece="${piece}"]`).focus();
    for (const step of steps) await page.keyboard.press(ARROWS[step]);
  }
  await expect(winDialog(page)).toContainText(/Ranked: \d+:\d\d\.\d{3}/);

  await page.goto('/blocks?ranked=blocks-marathon');
  await expect(page.getByText('Ranked', { exact: true })).toBeVisible();
  await expect(page.locator('.b-countdown')).toHaveCount(0);
  await topOut(page);
  await expect(page.getByText(/Ranked: \d+\./)).toBeVisible();
});
