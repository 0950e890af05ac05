import { expect } from '@playwright/test';
import { tetrioFile } from '../src/input/replays/testing.ts';
import { test } from './fixtures.ts';

test("another site's game is reviewed, with the right keys, and kept once", async ({ page }) => {
  const keys = '0+moveLeft 1-moveLeft 2+moveLeft 3-moveLeft 4+moveLeft 5-moveLeft 6+hardDrop 30+hardDrop';
  const file = { name: 'GAME.TTR', mimeType: 'text/plain', buffer: Buffer.from(tetrioFile(keys, { piecesplaced: 2 })) };
  await page.goto('/blocks');
  for (const _ of ['first', 'again']) {
    await page.getByRole('button', { name: 'Review a Jstris or TETR.IO game' }).click();
    await page.getByLabel('Replay code').fill('https://tetr.io/#R:abc');
    await page.getByRole('button', { name: 'Open', exact: true }).click();
    await expect(page.getByRole('dialog')).toContainText('Download the replay there');
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByRole('radio', { name: 'Finesse' }).check();
    await page.getByRole('button', { name: '#1 +2 keys' }).click();
    await expect(page.getByRole('list', { name: 'The keys, in order' }).getByRole('listitem')).toContainText([
      'Left, keep pressed',
      'Hard drop',
    ]);
    await page.goBack();
  }
  await page.goto('/history');
  await expect(page.getByRole('listitem').filter({ hasText: 'TETR.IO 40 Lines' })).toHaveCount(1);
});
