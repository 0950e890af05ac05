import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELPACK, pair, zipOf } from '../test/level-files.ts';
import { expectAccessible } from './access.ts';
import { button, chooseFromMore, expect, expectPosition, link, PHONE, test, winDialog } from './support.ts';
import { draftOf, walk } from './words-support.ts';

const dialog = (page) => page.getByRole('dialog');
const names = (page) => page.getByRole('heading', { level: 3 });
const choose = (page, name, buffer) => page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer });

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a zipped levelpack is kept in its map's order, less the level that is named with its word", async ({
    page,
  }) => {
    await page.goto('/words');
    await button(page, 'Open').tap();
    await choose(page, 'garden.zip', zipOf({ Garden: { ...LEVELPACK, 'Lua/a.lua': Buffer.from('--') } }));
    await expect(dialog(page).getByRole('listitem').first()).toHaveText(/Dice.*CHILL/);
    await expect(dialog(page)).toContainText('scripts, which are never run');
    await expectAccessible(page);
    await button(page, 'Keep all 6 as a pack').tap();
    await expect(names(page)).toHaveText(['One', 'Two', 'Three', 'Four', 'Five', 'Six']);
    await page.reload();
    await expect(page.getByText('It uses the word CHILL')).toBeVisible();
    await link(page, 'Play').tap();
    await walk(page, 'RR');
    await expect(winDialog(page)).toBeVisible();
  });
});

test('a dropped folder is read, and a lone .l asks for its .ld', async ({ page }, { outputDir }) => {
  const folder = join(outputDir, 'Garden');
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(LEVELPACK)) writeFileSync(join(folder, name), bytes);
  await page.goto('/words/edit');
  await page.locator('[data-position]').waitFor();
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
  await expect(button(page, 'Keep all 6 as a pack')).toBeVisible();

  const files = pair('4level', 'Alone');
  await choose(page, '4level.l', files['4level.l']);
  await expect(page.getByRole('alert')).toContainText('Add "4level.ld"');
  await choose(page, '4level.ld', files['4level.ld']);
  await button(dialog(page).getByRole('listitem'), 'Open').click();
  await expectPosition(page, 'rules: 2/FOX IS YOU/fox . flag/FLAG IS WIN');
});

test('a pack that its author updates replaces the copy of a player, who keeps what they solved', async ({
  page,
  newDevice,
}) => {
  async function linkOfPack() {
    await button(page, 'Share').click();
    return page.getByLabel('Link').inputValue();
  }
  await draftOf(page, 'title: First/CAT IS YOU/cat flag ./FLAG IS WIN/. . .');
  const draft = page.url();
  await chooseFromMore(page, 'Make a pack');
  await page.getByLabel('Name').fill('Walks');
  await page.getByRole('switch', { name: 'First' }).check();
  await button(page, 'Make the pack').click();
  await expect(names(page)).toHaveText(['First']);
  const [friend, first] = [await newDevice(), await linkOfPack()];
  await friend.goto(first);
  await link(friend, 'Play').click();
  await walk(friend, 'R');
  await winDialog(friend).waitFor();

  await page.goto(draft);
  await page.locator('[data-position]').waitFor();
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expectPosition(page, 'CAT IS YOU/cat flag ./FLAG IS WIN/. cat .');
  await draftOf(page, 'title: New/CAT IS YOU/cat . flag/FLAG IS WIN');
  await chooseFromMore(page, 'Make a pack');
  await button(page, 'Update "Walks"').click();
  await page.getByRole('switch', { name: 'New' }).check();
  await button(page, 'Play New earlier').click();
  await button(page, 'Update the pack').click();
  await expect(names(page)).toHaveText(['New', 'First']);

  await friend.goto(await linkOfPack());
  await expect(dialog(friend)).toContainText('1 new, 1 changed, 0 taken out');
  await button(friend, 'Update').click();
  await expect(friend.getByText('1 of 2 solved')).toBeVisible();
  await friend.goto(first);
  await expect(names(friend)).toHaveText(['New', 'First']);
  await friend.goto('/words');
  await expect(friend.getByText('Walks')).toHaveCount(1);
});
