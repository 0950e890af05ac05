import type { Page } from '@playwright/test';
import { card, column, figure, press, stack, start, topOut, untilPlaying } from './blocks-support.ts';
import { holdClock, passTime } from './game-clock.ts';
import { board, button, expect, expectPosition, link, position, spoken, test } from './support.ts';

const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });
const row = (page: Page, text: string) =>
  page.getByRole('listitem').filter({ has: page.getByText(text, { exact: true }) });

test.beforeEach(({ context }) => holdClock(context));

test('plays the classic rules from the menu, and resumes paused after a reload', async ({ page }) => {
  await page.goto('/blocks');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'New Game',
    'Saves',
    'Leaderboard',
    'Settings',
    'Instructions',
  ]);
  await link(page, /^Easy/).click();
  await expect(button(page, 'Start')).toBeFocused();
  await press(page, 'p');
  await untilPlaying(page);
  const entry = await column(page);
  await press(page, 'a ArrowLeft');
  expect(await column(page)).toBe(entry - 2);
  await press(page, 'c Space d d d Space Space Space Space');
  expect((await stack(page)).replace(/[./]/g, '')).toHaveLength(20);
  await expect(figure(page, 'Level')).toHaveText('2');

  await press(page, 'p');
  const [paused, score] = [await position(page), await figure(page, 'Score').innerText()];
  await page.reload();
  await expect(card(page, 'Paused')).toBeVisible();
  await expectPosition(page, paused);
  await expect(figure(page, 'Score')).toHaveText(score);

  await test.step('a restart by mistake can be undone', async () => {
    await press(page, 'r');
    await untilPlaying(page);
    expect(await stack(page)).toBe('');
    await press(page, 'Control+z');
    await expectPosition(page, paused);
  });
});

test('losing the focus pauses, and lets go of a held key', async ({ page }) => {
  await start(page, 'marathon');
  await page.keyboard.down('ArrowLeft');
  await passTime(page, 500);
  expect(await column(page)).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await card(page, 'Paused').getByText('Resume').click();
  await untilPlaying(page);
  await press(page, 'Space');
  const entered = await position(page);
  await passTime(page, 1500);
  await expect(board(page)).not.toHaveAttribute('data-position', entered);
  expect(await column(page)).toBeGreaterThanOrEqual(3);
});

test('two players get the same pieces and their own keys, and the higher score wins', async ({ page }) => {
  await start(page, 'duel');
  await press(page, 'Space');
  expect(await stack(page, 1)).toBe('');
  await press(page, 'Enter');
  expect(await stack(page, 1)).toBe(await stack(page, 0));
  await press(page, 'r');
  await topOut(page);
  await expect(card(page, 'Player 1').getByText('Out')).toBeVisible();
  for (const side of ['ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowRight'])
    await press(page, `${`${side} `.repeat(4)}Enter`);
  await topOut(page, 'Enter', 1);
  await expect(card(page, 'Player 2 wins')).toBeVisible();
});

test('the bot plays from its worker, and wins when the player tops out', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      window.botAnswer = new Promise((resolve) => this.addEventListener('message', () => resolve(), { once: true }));
      postMessage.apply(this, message);
    };
  });
  await page.goto('/blocks?mode=versus&bot');
  await page.getByRole('radio', { name: '4' }).click();
  await expect(page.getByRole('heading', { name: 'Bot 4' })).toBeVisible();
  await button(page, 'Start').click();
  await untilPlaying(page);
  for (let seconds = 0; (await figure(page, 'Lines', 1).innerText()) === '0'; seconds++) {
    expect(seconds).toBeLessThan(60);
    // No time passes while the bot thinks.
    await page.evaluate(() => window.botAnswer);
    await passTime(page, 1000);
  }
  await topOut(page);
  await expect(card(page, 'Bot 4 wins')).toBeVisible();
  await expect(link(page, 'Review')).toHaveAttribute('href', /\/history\?play=[0-9a-f]{32}&review$/);
});

test('keys are rebound by position, conflicts are refused, and the help follows', async ({ page }) => {
  /** What a Chinese input method sends: no letter, but a true position. */
  const tapWithIme = (code: string, { key = 'Process', repeat = false } = {}) =>
    page.evaluate(
      (init) => {
        for (const type of ['keydown', 'keyup']) document.activeElement?.dispatchEvent(new KeyboardEvent(type, init));
      },
      { code, repeat, key, bubbles: true, cancelable: true },
    );
  await page.goto('/blocks?view=settings');
  await button(page, 'Move left: change A').click();
  await press(page, 'p');
  await expect(page.getByRole('alert')).toContainText('P is already used for “Start or pause”');
  await tapWithIme('Comma');
  await expect(button(page, 'Move left: change ,')).toBeVisible();
  await page.getByLabel('Delay before repeat (DAS)').fill('5000');
  await expect(page.getByRole('alert')).toContainText('from 0 to 1000');
  await link(page, 'Instructions').click();
  await expect(page.locator('.key-list div', { hasText: 'Move left' }).first().locator('kbd')).toHaveText(['←', ',']);

  await page.goto('/blocks?mode=practice');
  const entry = await column(page);
  await press(page, 'a');
  await tapWithIme('Comma');
  await tapWithIme('Comma', { key: '，' });
  await tapWithIme('Comma', { repeat: true });
  expect(await column(page)).toBe(entry - 2);

  await button(page, 'Pause').click();
  await button(page, 'Settings').click();
  await button(page, 'Restore default keys').click();
  await expect(button(page, 'Move left: change A')).toBeVisible();
});

test('a save comes back exactly, from another mode too, and can be copied, renamed and deleted', async ({ page }) => {
  await page.goto('/blocks?view=settings');
  await page.getByRole('radio', { name: '15×30' }).click();
  await link(page, 'New Game').click();
  await link(page, /^Extreme/).click();
  await button(page, 'Start').click();
  await untilPlaying(page);
  await press(page, 'Space s s w a');
  await button(page, 'Save').click();
  const [saved, described] = [await position(page), await page.getByRole('img').getAttribute('aria-label')];
  expect(saved.split('/')[0]).toHaveLength(15);
  await page.getByLabel('Name').fill('<b>was d</b>');
  await press(page, 'Enter');
  await expect(spoken(page)).toContainText('Saved as “<b>was d</b>”');
  await button(page, 'Resume').click();
  await untilPlaying(page);
  await press(page, 'Space Space');

  await page.goto('/blocks?mode=sprint');
  await button(page, 'Saves').click();
  await button(page, 'Load').click();
  await expect(dialog(page, 'A save of another mode')).toContainText(
    'This save is of Extreme, and you are playing Sprint',
  );
  await button(page, 'Switch to Extreme').click();
  await expect(card(page, 'Paused')).toBeVisible();
  await expectPosition(page, saved);
  await expect(page.getByRole('img')).toHaveAttribute('aria-label', described ?? '');

  await test.step('its result is marked on the leaderboard', async () => {
    await button(page, 'More').click();
    await button(page, 'End this game').click();
    await page.getByLabel(/Your name/).fill('Lin');
    await press(page, 'Enter');
    await link(page, 'Place 1 on the leaderboard').click();
    await expect(row(page, 'Lin').locator('mark')).toHaveText(['Custom · 15×30', 'From a save']);
  });

  await link(page, 'Saves').click();
  await button(page, 'Copy').click();
  await button(row(page, '<b>was d</b> (copy)'), 'Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('Second');
  await press(page, 'Enter');
  await button(row(page, '<b>was d</b>'), 'Delete').click();
  await button(dialog(page, /Delete/), 'Delete').click();
  await expect(page.locator('.list-row b')).toHaveText(['Second']);
});

test('game over offers a place on the leaderboard, which is cleared only after a question', async ({ page }) => {
  await start(page, 'easy');
  await topOut(page);
  await press(page, 'p Escape');
  const score = await card(page, 'Game over').locator('strong').innerText();
  await expect(figure(page, 'Score')).toHaveText(score);
  const replay = await link(page, 'Replay').getAttribute('href');
  // R would restart, were it not being composed in a text box.
  await page.getByLabel(/Your name/).dispatchEvent('keydown', { key: 'Process', code: 'KeyR', isComposing: true });
  await page.getByLabel(/Your name/).pressSequentially('Prr Wu');
  await button(page, 'Add').click();
  await link(page, 'Place 1 on the leaderboard').click();
  await page.reload();
  await expect(row(page, 'Prr Wu').locator('strong')).toHaveText(score);
  await expect(row(page, 'Prr Wu').locator('mark')).toHaveCount(0);
  await expect(link(page, 'Replay')).toHaveAttribute('href', replay ?? '');

  await button(page, 'Clear the leaderboard').click();
  await button(page, 'Cancel').click();
  await expect(row(page, 'Prr Wu')).toBeVisible();
  await button(page, 'Clear the leaderboard').click();
  await button(page, 'Clear').click();
  await expect(page.getByText('No one is here yet')).toBeVisible();
});
