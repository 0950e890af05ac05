// The screens that no other test holds to axe.
import { expectAccessible, expectAccessibleAndWhole } from './access.ts';
import { button, expect, link, PHONE, showHintedMove, test, winDialog } from './support.ts';

test.use(PHONE);

test('the pages of the shell are accessible, and fit a phone', async ({ page }) => {
  for (const path of [
    '/',
    '/collection',
    '/parents',
    '/settings',
    '/help',
    '/daily',
    '/history',
    '/learn',
    '/learn?game=slide',
    '/klotski',
    '/worksheet?each=1',
    '/nowhere',
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.viewport.width);
  }
});

test('Number Slide is accessible', async ({ page }) => {
  await page.goto('/numbers');
  await expect(page.getByRole('heading', { name: '5×5 levels' })).toBeAttached();
  await expectAccessible(page);
  await link(page, 'Play').click();
  await expect(link(page, 'Lesson: Slide a tile')).toBeVisible();
  await expectAccessibleAndWhole(page);
});

test('a play is accessible from its first move to its review', async ({ page }) => {
  await page.goto('/klotski/edit');
  await expect(button(page, 'Undo')).toBeVisible();
  await expectAccessibleAndWhole(page);

  await page.goto(`/klotski?puzzle=${encodeURIComponent('a.../..../.XX./.XX./....')}`);
  await button(page, 'More').click();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.locator('[data-piece="a"]').tap();
  await page.keyboard.press('ArrowDown');
  await showHintedMove(page);
  await expectAccessibleAndWhole(page);
  await button(page, 'Play it').click();
  await expect(winDialog(page)).toBeVisible();
  await expectAccessible(page);

  await link(winDialog(page), 'Review').click();
  await expect(button(page, '#1 +1')).toBeVisible();
  await expectAccessibleAndWhole(page);
  await button(page, 'Replay').click();
  await expect(button(page, 'Play')).toBeVisible();
  await expectAccessibleAndWhole(page);
  await page.goto('/history?game=klotski');
  await expect(page.locator('.history-entry')).toBeVisible();
  await expectAccessible(page);
});
