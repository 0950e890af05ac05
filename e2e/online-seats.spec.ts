import { register } from './account-support.ts';
import { enter, followLink, pastePuzzle } from './online-support.ts';
import { solveByKeys } from './slide-support.ts';
import { board, button, closeTab, expect, expectPosition, link, PHONE, test } from './support.ts';

const members = (page) => page.locator('.o-members .o-name bdi');

test('a seat outlasts a closed tab and Back, and a race that is left is in History', async ({ newDevice }) => {
  const [first, bo] = [await newDevice(PHONE), await newDevice()];
  await enter(first, 'Ann', 'Picture Slide', 'Make a room');
  await pastePuzzle(first, '1 2 3/4 5 6/0 7 8');
  await followLink(bo, first, 'Bo');
  await expect(members(first)).toHaveText(['Ann', 'Bo']);
  await first.getByRole('switch', { name: 'Lock the room' }).click();
  await expect(first.getByRole('switch', { name: 'Lock the room' })).toBeChecked();
  const ann = await first.context().newPage();
  await closeTab(first);
  await ann.goto(bo.url());
  await expect(ann.getByRole('switch', { name: 'Lock the room' })).toBeChecked();
  await expect(members(ann)).toHaveText(['Ann', 'Bo']);

  await test.step('there is a way back to a room', async () => {
    await button(bo, 'Back').click();
    await expect(members(ann)).toHaveText(['Ann']);
    await button(bo, /^Rejoin room/).click();
    await expect(members(ann)).toHaveText(['Ann', 'Bo']);
  });

  await test.step("the browser's Back asks, even on a tab's first page", async () => {
    for (const page of [ann, bo]) await button(page, "I'm ready").click();
    await expect(board(ann)).toBeVisible();
    await ann.keyboard.press('ArrowLeft');
    await ann.goBack();
    await expect(ann.getByRole('dialog', { name: 'Leave the match?' })).toBeVisible();
    await ann.goBack();
    await expect(ann.getByRole('dialog')).toBeHidden();
    await expectPosition(ann, '1 2 3/4 5 6/7 0 8');
  });

  await test.step('a finisher leaves freely', async () => {
    await bo.keyboard.press('ArrowLeft');
    await ann.keyboard.press('ArrowLeft');
    await expect(ann.getByText('Waiting for the others')).toBeVisible();
    await button(ann, 'Back').click();
    await expect(button(ann, 'Quick match')).toBeVisible();
    await ann.goto('/history');
    await expect(ann.locator('a[href*="play="]')).toContainText('Against Bo');
  });

  await test.step("a reload keeps the result's Replay", async () => {
    await bo.keyboard.press('ArrowLeft');
    await expect(bo.getByRole('dialog', { name: 'Ann wins' })).toBeVisible();
    await bo.reload();
    await link(bo, 'Replay').click();
    await expect(bo.locator('.replay-boards [data-position]')).toHaveCount(2);
  });
});

test("another player of the device does not get the first one's seat, even in the same tab", async ({ page }) => {
  await enter(page, 'Ann', 'Picture Slide', 'Make a room');
  await expect(members(page)).toHaveText(['Ann']);
  const room = page.url();
  const { name } = await register(page);
  await page.goto(room);
  await expect(members(page)).toHaveText(['Ann', name]);
});

test('a search for a quick match outlasts a reload, even while the bot is played', async ({ newDevice }) => {
  const [ann, bo] = [await newDevice(), await newDevice()];
  await enter(ann, 'Ann', 'Word Is Law', 'Quick match');
  await expect(ann.getByText('Looking for an opponent')).toBeVisible();
  await ann.reload();
  await link(ann, 'Play the bot meanwhile').click();
  await expect(board(ann)).toBeVisible();
  await ann.reload();
  await enter(bo, 'Bo', 'Word Is Law', 'Quick match');
  await expect(members(ann)).toHaveCount(2);
});

test('a ranked run is ranked though the network loses it once, and then its answer', async ({ page }) => {
  await register(page);
  await page.goto('/slide?ranked=slide-3x3');
  await expect(page.getByText('Ranked', { exact: true })).toBeVisible();
  let tries = 0;
  await page.route('**/scores', async (route) => {
    if (++tries === 2) await route.fetch();
    await (tries > 2 ? route.continue() : route.abort());
  });
  await solveByKeys(page);
  await expect(page.locator('.ranked-strip')).toContainText(/Ranked: \d+:\d\d\.\d{3}\. Your best yet!/);
});
