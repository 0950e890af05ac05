import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { signIn } from './account-support.ts';
import { caption } from './slide-support.ts';
import { button, chooseFromMore, expect, expectPosition, test } from './support.ts';

const COMMAND = 'dist/node/fewmoves.js';

test("the host's pictures, packs and imported saves reach the player", async ({ page }, about) => {
  const outputPath = (path: string) => about.outputPath(path);
  const put = (path: string, content: string | Buffer) => {
    mkdirSync(dirname(outputPath(path)), { recursive: true });
    writeFileSync(outputPath(path), content);
  };
  // A new canvas is 300 by 150, so the picture has to be cut square.
  const picture = await page.evaluate(() => document.createElement('canvas').toDataURL());
  put('data/pictures/Class 3/Sports day.png', Buffer.from(picture.split(',')[1], 'base64'));
  put('data/packs/Homework.txt', 'CAT IS YOU . FLAG IS WIN\n. cat . rock . flag .\n');
  const password = createHash('md5').update('123456').digest('hex');
  put('old/userinfo.json', JSON.stringify([{ username: 'mei', password }]));
  const puzzleState = [
    [1, 2, 3],
    [4, 0, 6],
    [7, 5, 8],
  ];
  const save = { username: 'mei', gridSize: 3, puzzleState, emptyX: 1, emptyY: 1, stepCount: 41 };
  put('old/save/mei.json', JSON.stringify({ ...save, imagePath: 'image/animal/animal', imageNum: 1 }));
  const data = ['--data', outputPath('data')];
  execFileSync(process.execPath, [COMMAND, 'import-legacy', outputPath('old'), ...data]);

  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--log', 'off', ...data]);
  try {
    const [greeting] = await once(createInterface(server.stdout), 'line');
    const site = new URL(/http:\S+/.exec(greeting)[0]).origin;
    await signIn(page, 'mei', '123456', site);
    await page.goto(`${site}/slide`);
    await chooseFromMore(page, 'Save and load');
    await expect(page.getByRole('dialog')).toContainText('41 steps');
    await button(page, 'Load').click();
    await expectPosition(page, '1 2 3/4 0 6/7 5 8');

    await button(page, 'Gallery').click();
    await expect(page.getByRole('heading', { name: 'Class 3' })).toBeVisible();
    await button(page, 'Sports day').click();
    await expect(caption(page)).toContainText('Sports day');
    await expect(page.locator('[data-position] [style*="blob:"]').first()).toBeVisible();

    await page.goto(`${site}/words`);
    await button(page.getByRole('listitem').filter({ hasText: 'Homework' }), 'Open').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Homework');
  } finally {
    server.kill();
    await once(server, 'exit');
  }
});
