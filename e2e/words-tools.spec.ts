import { button, expect, expectPosition, PHONE, test, touchDrag } from './support.ts';
import { cellAt, draftOf, tapCell } from './words-support.ts';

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
