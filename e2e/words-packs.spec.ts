import { button, chooseFromMore, expect, link, openPuzzle, showCodes, test, winDialog } from './support.ts';
import { walk } from './words-support.ts';

const LEVEL = 'CAT IS YOU/cat . flag/FLAG IS WIN';
const dialog = (page) => page.getByRole('dialog');

async function chooseFile(page, name, buffer) {
  await page.goto('/words');
  await button(page, 'Open').click();
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });
}

test('a pack of one level is kept, shows its par and medal, and its last level leads back', async ({ page }) => {
  const pack = { format: 1, game: 'words', title: 'Müller Rätsel', levels: [{ puzzle: `title: A walk/${LEVEL}` }] };
  await chooseFile(page, 'one.json', Buffer.from(JSON.stringify(pack), 'latin1'));
  await button(page, 'Keep it as a pack').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Müller Rätsel');
  await expect(page.locator('.level-card')).toContainText('Par 2');

  await link(page, 'Play').click();
  await chooseFromMore(page, 'Share');
  await showCodes(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  expect(file.suggestedFilename()).toMatch(/^A-walk-\w{4}\.txt$/);
  await page.keyboard.press('Escape');
  await walk(page, 'RR');
  await link(winDialog(page), 'Back to the pack').click();
  await expect(page.locator('.level-card').getByRole('img', { name: 'Gold' })).toBeVisible();

  await test.step('History knows a level by its own title, from a pack or from a link', async () => {
    await openPuzzle(page, 'words', 'title: A stroll/CAT IS YOU/flag . cat/FLAG IS WIN');
    await walk(page, 'L');
    await page.goto('/history');
    await expect(page.locator('.history-entry')).toHaveText([/A stroll/, /A walk/]);
  });
});

test('a solution that is unreadable or loses costs no level of a set, and a broken level is named', async ({
  page,
}) => {
  const ascii = 'B12\nb.f\nF13';
  const levels = [
    { name: 'Unknown', ascii, solution: 'n/a' },
    { name: 'Wrong', ascii, solution: 'lll' },
    { name: 'Smudged', ascii: '?' },
  ];
  await chooseFile(page, 'set.json', Buffer.from(JSON.stringify({ levels })));
  await expect(dialog(page).getByRole('listitem').last()).toContainText('Smudged');
  await button(page, 'Keep all 2 as a pack').click();
  await expect(page.locator('.level-card')).toHaveText([/Unknown.*Par 2/, /Wrong.*Par 2/]);
});

test('a level that cannot be won is not shared or packed without a word', async ({ page }) => {
  await page.goto('/words/edit');
  await button(page, 'Share').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Nobody can win');
  await page.keyboard.press('Escape');
  await chooseFromMore(page, 'Clear the board');
  await chooseFromMore(page, 'Make a pack');
  await page.getByRole('switch').check();
  await expect(dialog(page).getByRole('alert')).toContainText('Nobody can win');
});
