import type { Page } from '@playwright/test';
import { levels } from '../src/games/slide/levels.ts';
import { parseMoves } from '../src/games/slide/notation.ts';
import { expectSize, solveByKeys } from './slide-support.ts';
import { ARROWS, button, expect, expectPosition, link, position, stat, test, winDialog } from './support.ts';

const JARGON = /STM|MTM|TPS|ao5|DNF/;

async function win(page: Page, { puzzle, solution }) {
  await expectPosition(page, puzzle);
  for (const move of parseMoves(solution)) await page.keyboard.press(ARROWS[move]);
  await expect(winDialog(page).getByText('Gold', { exact: true })).toBeVisible();
}

test('three golds lead past two levels, and the list and History follow', async ({ page }) => {
  await page.goto('/numbers');
  await link(page, 'Play').click();
  for (const level of levels.slice(0, 3)) {
    await win(page, level);
    await link(winDialog(page), 'Next level').click();
  }
  await expectPosition(page, levels[5].puzzle);
  await link(page, 'Back').click();
  await expect(page.locator('.suggested-level')).toContainText('Level 6');
  await expect(page.getByText('3 of 36 solved')).toBeVisible();

  await page.goto('/history?game=numbers');
  await expect(page.locator('.history-entry').first()).toContainText('Level 3');
  await page.locator('.history-entry').first().click();
  await expect(page.locator('.n-wooden')).toBeVisible();
  await expect(page.locator('main')).not.toContainText(JARGON);
  await page.goto('/history?game=slide');
  await expect(page.getByText('Nothing here yet')).toBeVisible();
});

test('a long level has a target, and a lesson from which Back returns to the play', async ({ page }) => {
  const level = levels.find(({ lesson }) => lesson === '3x3');
  await page.goto(`/numbers?level=${level.slug}`);
  await expect(stat(page, 'Target')).toHaveText(String(level.par));
  await link(page, 'Lesson: A whole 3×3').click();
  await expect(page.getByRole('heading', { name: 'A whole 3×3' })).toBeVisible();
  await link(page, 'Back').click();
  await win(page, level);
  await expect(winDialog(page)).not.toContainText('It cannot be done in fewer');
});

test('a timed board is carried on from History, and sets a best in plain words', async ({ page }) => {
  await page.goto('/numbers?timed=3x3');
  await expectSize(page, 3, 3);
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  const left = await position(page);
  await page.goto('/history');
  await link(page, 'Continue').first().click();
  await expect(page).toHaveURL(/\/numbers\?play=/);
  await expectPosition(page, left);
  await solveByKeys(page);
  await expect(winDialog(page)).toContainText('is the time to beat');
  await expect(page.locator('body')).not.toContainText(JARGON);
  const best = await stat(page, 'Best').innerText();

  await button(winDialog(page), 'Play again').click();
  await expect(page.getByText('This one is practice')).toBeVisible();
  await solveByKeys(page);
  await page.goto('/numbers');
  await expect(page.getByRole('link', { name: /^3×3/ })).toContainText(best);
});
