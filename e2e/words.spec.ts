import { expectAccessibleAndWhole } from './access.ts';
import {
  button,
  centreOf,
  chooseFromMore,
  expect,
  link,
  openPuzzle,
  PHONE,
  position,
  showHintedMove,
  spoken,
  stat,
  test,
  touchDrag,
  winDialog,
} from './support.ts';
import { expectRow, largeLevel, rulesInForce, status, tapCell, walk } from './words-support.ts';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swipes and the pad move, a held undo runs back, and tapped words explain themselves', async ({ page }) => {
    await openPuzzle(page, 'words', 'CAT IS YOU ./. cat . ./. . . flag/FLAG IS WIN .');
    const start = await position(page);
    await expectAccessibleAndWhole(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await tapCell(page, 2, 3);
    await expect(status(page)).toContainText('Touch it to win');
    await rulesInForce(page).first().tap();
    await expect(page.getByRole('dialog', { name: 'Rules' })).toContainText('Touch it to win');
    await button(page.getByRole('dialog'), 'Close').tap();

    const from = await centreOf(page.locator('[data-position]'));
    const swipes = [
      [0, 60, 2, '. cat:d . flag'],
      [-60, 0, 2, 'cat:l . . flag'],
      [0, -60, 1, 'cat:u . . .'],
      [60, 0, 1, '. cat . .'],
    ];
    for (const [across, down, y, text] of swipes) {
      await touchDrag(page, [from, { x: from.x + across, y: from.y + down }]);
      await expectRow(page, y, text);
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await button(page, 'Wait').tap();
    await expect(stat(page, 'Moves')).toHaveText('5');

    await button(page, 'Undo').hover();
    await page.mouse.down();
    await expect(stat(page, 'Moves')).toHaveText('0');
    await page.mouse.up();
    expect(await position(page)).toBe(start);

    for (const way of ['right', 'right', 'down']) await button(page, `Move ${way}`).tap();
    await expect(winDialog(page)).toBeVisible();
  });

  test('a 64x64 level closes in on the player, and any part can be looked at', async ({ page }) => {
    const things = { '0,0': 'CAT', '1,0': 'IS', '2,0': 'YOU', '20,20': 'cat', '21,20': 'PULL', '50,50': 'SINK' };
    await page.goto('/words');
    await button(page, 'Open').tap();
    await page.getByRole('textbox').fill(largeLevel(things));
    await button(page.getByRole('dialog'), 'Open').tap();
    await button(page, 'Show the whole level').waitFor();
    const middle = await centreOf(page.locator('[data-position] canvas'));
    const expectWordAt = async (offset, meaning) => {
      await page.touchscreen.tap(middle.x + offset, middle.y);
      await expect(status(page)).toContainText(meaning);
      await button(status(page), 'Close').tap();
    };
    await expectWordAt(28, 'It follows');

    await button(page, 'Show the whole level').tap();
    await tapCell(page, 50, 50);
    await button(page, 'Show the whole level').waitFor();
    await expectWordAt(0, 'Whatever enters it');
    await button(page, 'Wait').tap();
    await expectWordAt(28, 'It follows');
  });
});

test('a level is won by keyboard, with moves, rules, hints and the win announced', async ({ page }) => {
  await openPuzzle(page, 'words', 'CAT IS YOU . ./FLAG IS . WIN cat/. . . flag .');
  await walk(page, 'L');
  await expect(spoken(page)).toContainText('New rule: FLAG IS WIN.');
  await expect(rulesInForce(page)).toHaveText(['CAT IS YOU', 'FLAG IS WIN']);
  await page.keyboard.press('z');
  await expect(spoken(page)).toContainText('Rule broken: FLAG IS WIN.');
  await page.keyboard.press('y');
  await page.keyboard.press('h');
  await expect(spoken(page)).toContainText('The rules can stay: reach the FLAG');
  await page.keyboard.press('h');
  await expect(spoken(page)).toContainText('Move down');
  await expectAccessibleAndWhole(page);
  await page.keyboard.press('h');
  await expect(spoken(page)).toContainText('Solved!');
});

test('a screen reader is told of a blocked step, of where undo leads, and of which way a mover faces', async ({
  page,
}) => {
  await openPuzzle(page, 'words', 'CAT IS YOU/ROCK IS MOVE/cat . ./. . rock:l');
  await page.locator('[data-position]').waitFor();
  await expect(page.getByRole('cell', { name: 'rock facing left' })).toBeAttached();
  await walk(page, 'L');
  await expect(spoken(page)).toContainText('Blocked. rock, column 2, row 4.');
  await walk(page, 'R');
  await page.keyboard.press('z');
  await expect(spoken(page)).toContainText(/Undone\s*cat, column 1, row 3\./);
});

test('a file is read wherever it is dropped while the paste box is open', async ({ page }) => {
  await page.goto('/words');
  await button(page, 'Open').click();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['CAT;IS;YOU\r\ncat;;flag'], 'level.csv'));
    return data;
  });
  await page.getByRole('heading', { name: 'Open a puzzle' }).dispatchEvent('drop', { dataTransfer });
  await expectRow(page, 1, 'cat . flag');
});

test('cancelled rules are struck out, and tiles can read in Chinese', async ({ page }) => {
  await openPuzzle(page, 'words', 'CAT IS YOU cat/. . . ./ROCK IS PUSH ./. . . ./ROCK IS NOT PUSH');
  await expect(rulesInForce(page).locator('s')).toHaveText(['ROCK', 'IS', 'PUSH']);
  const picture = () => page.locator('[data-position] canvas').evaluate((canvas) => canvas.toDataURL());
  const english = await picture();
  await button(page, 'More').click();
  await page.getByRole('radio', { name: '中文' }).check();
  await expect(rulesInForce(page).first()).toHaveText('猫 是 你');
  await expect.poll(picture).not.toBe(english);
});

test('when nothing is YOU, one press goes back to where something was', async ({ page }) => {
  await openPuzzle(page, 'words', '. . ./CAT IS YOU/. . ./. cat .');
  await walk(page, 'UUWW');
  await expect(status(page)).toContainText('Nothing is YOU.');
  await expect(spoken(page)).toContainText('Nothing is YOU.');
  await button(page, 'Go back').click();
  await expect(stat(page, 'Moves')).toHaveText('1');
});

test('a runaway level stops as too complex, and undo still works', async ({ page }) => {
  await openPuzzle(page, 'words', 'CAT IS YOU . cat/A IS B AND C/B IS A AND C/C IS A AND B/a . . . .');
  await walk(page, 'W'.repeat(12));
  await expect(status(page)).toContainText('Too complex to go on.');
  await expect(spoken(page)).toContainText('Too complex to go on.');
  await button(page, 'Go back').click();
  // It has no WIN.
  await expect(status(page)).toHaveText('The solver has proved that this level cannot be won.');
});

test('"Am I stuck?" tells a lost position from a live one, and rewinds to the last live one', async ({ page }) => {
  const grid = 'CAT IS YOU # #/# # # # #/. . cat . ./FLAG IS . WIN ./# # flag . #';
  await openPuzzle(page, 'words', grid);
  await walk(page, 'LRLRRDW');
  await chooseFromMore(page, 'Am I stuck?');
  await expect(status(page)).toContainText('There is no way to win from here.');
  await button(page, 'Rewind 2').click();
  await chooseFromMore(page, 'Am I stuck?');
  await expect(status(page)).toContainText('You can still win from here.');
});

test.describe('with next to no time to search', () => {
  test.use({ solverMilliseconds: 1 });

  test('where the search runs out, the hint rewinds to the stored solution', async ({ page }) => {
    // A belt bars the way back to the flag, and there are too many rocks to prove it.
    const yard = Array.from({ length: 8 }, (_, y) => (y % 2 ? '. . . . . . . . .' : '. rock . rock . rock . rock .'));
    const top = ['CAT IS YOU # FLAG IS WIN # #', 'ROCK IS PUSH # BELT IS SHIFT # #', '# # # # # # # # #'];
    const fork = ['cat flag # # # # # # #', 'belt:d # # # # # # # #'];
    await openPuzzle(page, 'words', ['solution: R', ...top, ...fork, ...yard].join('/'));
    await walk(page, 'DDR');
    await button(page, 'Hint').click();
    await expect(status(page)).toContainText('The solver ran out of time here.');
    await button(page, 'Rewind 3').click();
    await showHintedMove(page);
    await expect(status(page)).toContainText('Move right');
  });
});

test('a newcomer is led to the first level, and an endless one is dealt with its par', async ({ page }) => {
  await page.goto('/words');
  await link(page, 'Play').click();
  await chooseFromMore(page, 'Give me a nudge');
  await expect(status(page)).toContainText('You are the cat');
  await link(page, 'Back').click();
  await button(page, 'Endless').click();
  await link(page.getByRole('dialog'), 'Play').click();
  await expect(stat(page, 'Par')).toHaveText(/^\d+$/);
});
