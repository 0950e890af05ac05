import { expectAccessible } from './access.ts';
import { button, chooseFromMore, expect, expectPosition, PHONE, test, touchDrag } from './support.ts';
import { cellAt, draftOf, expectRow, status, tapCell } from './words-support.ts';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a thing is picked, framed, selected, moved and copied, and each is one undo', async ({ page }) => {
    const start = 'belt:u . . . ./. . . . ./. . . . .';
    const drag = async (from, to) => touchDrag(page, [await cellAt(page, ...from), await cellAt(page, ...to)]);
    await draftOf(page, start);
    await button(page, 'Pick').tap();
    await tapCell(page, 0, 0);
    await button(page, 'Frame').tap();
    await drag([1, 0], [1, 1]);
    await expectPosition(page, 'belt:u belt:u . . ./. belt:u . . ./. . . . .');

    await button(page, 'Select').tap();
    await drag([1, 1], [0, 0]);
    await expect(page.getByText('2×2 selected')).toBeVisible();
    await drag([0, 0], [4, 1]);
    await expectPosition(page, '. . . . ./. . . belt:u belt:u/. . . . belt:u');
    await button(page, 'Copy').tap();
    await tapCell(page, 0, 0);
    await expectPosition(page, 'belt:u belt:u . . ./. belt:u . belt:u belt:u/. . . . belt:u');
    for (let undos = 0; undos < 3; undos++) await button(page, 'Undo').tap();
    await expectPosition(page, start);
    await expect(button(page, 'Copy')).toBeDisabled();
  });
});

test('the keyboard alone draws a block, moves it, cuts it and pastes it into another draft', async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await draftOf(page, '. . ./. . ./. . .');
  await press('ArrowLeft 9 9 Space ArrowUp ArrowRight Space');
  await expectPosition(page, 'cat cat ./cat cat ./. . .');
  await press('8 Space ArrowLeft Space Space ArrowDown Escape Space ArrowRight Space');
  await expectPosition(page, 'cat cat ./cat cat ./. . .');
  await press('ArrowUp Space ArrowLeft Space Space ArrowDown ArrowDown ArrowRight Space');
  await expectPosition(page, '. . ./cat cat ./. cat cat');
  await press('Control+x');
  await expectPosition(page, '. . ./cat cat ./. . .');
  await draftOf(page, '. .');
  await press('Control+v ArrowLeft Space');
  await expectPosition(page, 'cat cat');
});

test("a player's first hint is the author's nudge, and a hidden solution goes nowhere", async ({ page }) => {
  async function playAsShared() {
    await button(page, 'Share').click();
    const address = await page.getByLabel('Link').inputValue();
    await page.goto(address);
    await button(page, 'Hint').click();
    await expect(status(page)).toContainText('Left/right?');
    return decodeURIComponent(address);
  }
  await draftOf(page, 'solution: RR/CAT IS YOU/cat . flag/FLAG IS WIN');
  const editor = page.url();
  await chooseFromMore(page, 'Nudge and hints');
  await page.getByRole('textbox').fill('Left/right?');
  await button(page, 'Save').click();
  expect(await playAsShared()).toContain('RR');
  await expect(page.getByText('Assisted')).toHaveCount(0);
  await page.keyboard.press('h');
  await expect(button(page, 'Show move')).toBeVisible();

  await page.goto(editor);
  await chooseFromMore(page, 'Nudge and hints');
  await page.getByRole('switch', { name: 'Hide the solution' }).check();
  await button(page, 'Save').click();
  expect(await playAsShared()).not.toContain('RR');
  await expect(status(page)).toContainText('has hidden the solution');
  await button(page, 'More').click();
  await expect(button(page, 'Am I stuck?')).toBeVisible();
  await expect(button(page, 'Demo')).toHaveCount(0);
});

test('an old draft takes letters once its author says so, and the solver says which rules it needs', async ({
  page,
}) => {
  await draftOf(page, 'CAT IS YOU . ./ROCK IS PUSH . ./. . cat . flag/. . . . ./. . . . .');
  await button(page, 'Type').click();
  await page.getByLabel('Sentence', { exact: true }).fill('flag is @w @i @n');
  await expect(page.getByRole('dialog')).toContainText('under rules 1');
  await page.keyboard.press('Escape');
  await chooseFromMore(page, 'Name, author and solution');
  await page.getByRole('switch').check();
  await button(page, 'Save').click();
  await page.keyboard.press('6');
  await page.getByLabel('Sentence', { exact: true }).fill('flag is @w @i @n');
  for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expectRow(page, 4, 'FLAG IS @W @I @N');
  await expect(status(page)).toContainText('Shortest solution: 2 moves');

  await chooseFromMore(page, 'Can it be won without a rule?');
  await button(page, 'ROCK IS PUSH').click();
  await expect(page.getByRole('dialog')).toContainText('Yes, in 2 moves');
  await expectAccessible(page);
  await button(page, 'CAT IS YOU').click();
  await expect(page.getByRole('dialog')).toContainText('No: it is proved');
});
