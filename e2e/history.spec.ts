import { board, button, downloaded, expect, expectPosition, link, openPuzzle, stat, test } from './support.ts';

test('a record file that was watched does not stand in for the longer play in History', async ({ page }) => {
  const play = page.locator('.history-entry');
  const jumpToEnd = () => page.getByRole('slider').press('End');
  await openPuzzle(page, 'slide', '0 2 3/1 5 6/4 7 8');
  await expect(board(page)).toBeVisible();
  for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expectPosition(page, '1 2 3/4 5 6/0 7 8');
  await page.goto('/history');
  await expect(play).toContainText('Steps 2');
  const [record] = JSON.parse(await downloaded(page, 'Export records'));

  const buffer = Buffer.from(JSON.stringify({ ...record, logs: [record.logs[0].slice(0, 1)] }));
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await jumpToEnd();
  await expectPosition(page, '1 2 3/0 5 6/4 7 8');
  await button(page, 'Back').click();
  await play.click();
  await jumpToEnd();
  await expectPosition(page, '1 2 3/4 5 6/0 7 8');
});

test('History links to no game that does not exist', async ({ page }) => {
  await page.goto('/history?game=chess');
  await expect(link(page, 'Play')).toHaveAttribute('href', '/');
});

test('a stray full stop leaves a timed solve alone, and Space gives it up', async ({ page }) => {
  await page.goto('/slide?speed=4x4');
  await expect(board(page)).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  await expect(stat(page, 'STM')).not.toHaveText('0');
  const steps = Number(await stat(page, 'STM').innerText());
  for (const key of ['Period', 'ArrowUp']) await page.keyboard.press(key);
  await expect(stat(page, 'STM')).toHaveText(String(steps + 1));
  await button(page, 'Results').click();
  await expect(page.getByRole('dialog')).toContainText('No solves in this session yet');
  await button(page, 'Close').click();
  await page.keyboard.press('Space');
  await expect(stat(page, 'STM')).toHaveText('0');
});

test('a race restarts by key, and History says whom it was against', async ({ page: ann, newDevice }) => {
  const puzzle = '1 2 3/4 5 6/0 7 8';
  const bo = await newDevice();
  await ann.goto('/online');
  await ann.getByRole('radio', { name: 'Picture Slide' }).check();
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Make a room').click();
  await ann.getByRole('combobox', { name: 'Puzzle' }).selectOption({ label: 'Paste or open one…' });
  await ann.getByRole('dialog').getByRole('textbox').fill(puzzle);
  await button(ann.getByRole('dialog'), 'Open').click();
  await bo.goto(ann.url());
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Join').click();
  for (const page of [ann, bo]) await button(page, "I'm ready").click();

  await expect(board(ann)).toBeVisible();
  await ann.keyboard.press('ArrowLeft');
  await expectPosition(ann, '1 2 3/4 5 6/7 0 8');
  await ann.keyboard.press('r');
  await expectPosition(ann, puzzle);
  for (const key of ['ArrowLeft', 'ArrowLeft']) await ann.keyboard.press(key);
  await button(bo, 'Give up').click();
  await button(bo.getByRole('dialog'), 'Give up').click();
  await link(ann.getByRole('dialog', { name: 'You win!' }), 'Replay').click();
  await expect(ann.getByRole('heading', { name: 'Replay' })).toBeVisible();
  await ann.goto('/history');
  await expect(ann.locator('.history-entry')).toContainText('Against Bo');
});
