import { expectAccessibleAndWhole } from './access.ts';
import {
  button,
  centreOf,
  chooseFromMore,
  downloaded,
  expect,
  expectPosition,
  link,
  PHONE,
  position,
  showCodes,
  spoken,
  test,
  touchDrag,
  winDialog,
} from './support.ts';
import { cellAt, draftOf, expectRow, largeLevel, rulesInForce, status, tapCell, walk } from './words-support.ts';

const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const dialog = (page) => page.getByRole('dialog');

async function chooseFile(page, name, text) {
  await page.goto('/words');
  await button(page, 'Open').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function share(page, unfold) {
  await button(page, 'Share').click();
  const address = await page.getByLabel('Link').inputValue();
  await unfold?.(page);
  return { address, file: await downloaded(page, 'Save as a file') };
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a level is built, proved, tested, shared, and won by someone else', async ({ page, newDevice }) => {
    await page.goto('/words/edit');
    await expect(status(page)).toContainText('Nothing is YOU yet.');
    await expectAccessibleAndWhole(page);
    await tapCell(page, 1, 3);
    await pick(page, 'flag');
    await tapCell(page, 4, 3);
    await expect(status(page)).toContainText('Shortest solution: 3 moves');

    await pick(page, 'wall');
    await touchDrag(page, [await cellAt(page, 3, 2), await cellAt(page, 3, 4)]);
    await button(page, 'Type').tap();
    await page.getByLabel('Sentence', { exact: true }).fill('墙是 stop');
    await button(page, 'Choose its place').tap();
    await tapCell(page, 8, 7);
    await expectRow(page, 7, '. . . . . . WALL IS STOP');
    await expect(status(page)).toContainText('Shortest solution: 7 moves');
    const built = await position(page);

    await link(page, 'Test').tap();
    await button(page, 'Wait').waitFor();
    await walk(page, 'LRDDRRRUU');
    await expect(winDialog(page)).toContainText('This is recorded as your solution.');
    await link(winDialog(page), 'Back to the editor').tap();
    await expect(status(page)).toContainText('Shortcut: 7 movesYour solution takes 9.');
    await page.reload();
    await expectPosition(page, built);
    await button(page, 'Watch').tap();
    await button(page, 'Make it my solution').tap();
    await expect(status(page)).toContainText('Your 7 is proved shortest');
    for (let undos = 0; undos < 3; undos++) await button(page, 'Undo').tap();
    await expectRow(page, 7, '. . . . . . . . .');
    for (let redos = 0; redos < 3; redos++) await button(page, 'Redo').tap();

    await chooseFromMore(page, 'Name, author and solution');
    await page.getByLabel('Name', { exact: true }).fill('<b>Round/about</b>');
    await button(page, 'Save').tap();
    const { address, file } = await share(page, showCodes);
    expect(file).toMatch(/solution: [UDLR]{7}\//);

    const friend = await newDevice();
    await friend.goto(address);
    await expect(friend.getByRole('heading', { level: 1 })).toHaveText('<b>Round/about</b>');
    await walk(friend, 'DDRRRUU');
    await expect(winDialog(friend)).toContainText('Gold');
  });

  test('a large level is panned by finger, and a cancelled stroke draws nothing', async ({ page }) => {
    await page.goto('/words/edit');
    await draftOf(page, largeLevel({ '0,0': 'CAT' }));
    await button(page, 'Pan').waitFor();
    const { x, y } = await centreOf(page.locator('[data-position] canvas'));
    const catAt = async () => (await position(page)).split(/[ /]/).indexOf('cat');
    await touchDrag(
      page,
      [
        { x, y },
        { x: x + 70, y },
      ],
      'touchCancel',
    );
    await expect(button(page, 'Undo')).toBeDisabled();
    await page.touchscreen.tap(x + 8, y + 8);
    await expect.poll(catAt).toBeGreaterThan(0);
    const before = await catAt();
    await button(page, 'Undo').tap();
    await button(page, 'Pan').tap();
    await touchDrag(page, [
      { x, y },
      { x: x - 3 * 28, y: y - 2 * 28 },
    ]);
    await button(page, 'Paint').tap();
    await page.touchscreen.tap(x + 8, y + 8);
    await expect.poll(catAt).toBe(before + 2 * 64 + 3);
  });
});

test('the keyboard alone fills, stacks, turns, erases and resizes', async ({ page }) => {
  await page.goto('/words/edit');
  await draftOf(page, 'CAT IS YOU\n. . .\nFLAG IS WIN');
  await expect(rulesInForce(page)).toHaveText(['CAT IS YOU', 'FLAG IS WIN']);
  await expectAccessibleAndWhole(page);
  for (const key of ['ArrowLeft', '3', 'Space', '2', 'Enter', '5', 'Space', 'ArrowRight', 'Delete']) {
    await page.keyboard.press(key);
  }
  await expectRow(page, 1, 'cat+cat:d . cat');
  await expect(spoken(page)).toContainText('cat facing right, cat facing down');
  await expect(status(page)).toContainText('Proved unsolvable');

  await page.keyboard.press('6');
  await page.getByLabel('Sentence', { exact: true }).fill('cat is w!n');
  await expect(page.getByRole('alert')).toContainText('"w!n" cannot be a word.');
  await page.keyboard.press('Escape');

  await chooseFromMore(page, 'Board size');
  await button(page, 'Width + 1').press('Enter');
  await page.getByRole('radio', { name: 'Left', exact: true }).press('Space');
  await button(page, 'Resize').press('Enter');
  await expectRow(page, 0, '. CAT IS YOU');
  await page.keyboard.press('z');
  await expectRow(page, 0, 'CAT IS YOU');
});

test('drafts become a pack, which travels by link and by file', async ({ page, newDevice }) => {
  await page.goto('/words/edit');
  await draftOf(page, 'title: Far\nCAT IS YOU\ncat . flag\nFLAG IS WIN');
  await draftOf(page, 'title: Near\nCAT IS YOU\ncat flag .\nFLAG IS WIN');
  await chooseFromMore(page, 'Make a pack');
  await page.getByLabel('Name').fill('Two walks');
  for (const name of ['Near', 'Far']) await page.getByRole('switch', { name }).check();
  await button(page, 'Make the pack').click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Near', 'Far']);
  const { address, file } = await share(page);

  const friend = await newDevice();
  await friend.goto(address.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText('cut off or damaged');
  await friend.goto(address);
  await link(friend, 'Play').click();
  await walk(friend, 'R');
  await link(winDialog(friend), 'Next level').click();
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Far');

  await chooseFile(friend, 'renamed.json', file);
  await button(friend, 'Keep all 2 as a pack').click();
  await expect(friend.getByText('1 of 2 solved')).toBeVisible();
  await link(friend, 'Back').click();
  await expect(friend.getByText('Two walks')).toHaveCount(1);
});

test('a Keke level set is kept as a pack, less the level that cannot be read', async ({ page }) => {
  const ascii = '_____\n_B12_\n_b.f_\n_F13_\n_____';
  const levels = [
    { id: 1, name: 'Stroll', ascii, solution: 'rr' },
    { id: 2, ascii: '_?_' },
    { id: 3, ascii },
  ];
  await chooseFile(page, 'my set.json', JSON.stringify({ levels }));
  await expect(dialog(page)).toContainText('unknown character "?"');
  await button(page, 'Keep all 2 as a pack').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('my set');
  await link(page, 'Play').click();
  await expectPosition(page, 'CAT IS YOU/cat . flag/FLAG IS WIN');
});
