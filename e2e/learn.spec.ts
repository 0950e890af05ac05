import { lessons } from '../src/games/words/lessons/index.ts';
import { expectAccessible } from './access.ts';
import { register, signIn } from './account-support.ts';
import { staticHost } from './static-host.ts';
import {
  board,
  button,
  downloaded,
  expect,
  expectPosition,
  link,
  openPuzzle,
  position,
  stored,
  test,
  winDialog,
} from './support.ts';
import { walk } from './words-support.ts';

const [first, second] = lessons;
const COURSE = '/learn?game=words';
const card = (page) => page.locator('.l-card');
const oneDone = (page) => expect(page.getByText(`1 of ${lessons.length} lessons done`)).toBeVisible();

/** The answer to a drill of the first lesson, as it is dealt to a newcomer. */
const answerTo = async (index) => (await first.deal(`words/${first.slug}/${index}/0`, index)).solution.join('');

async function finishFirstLesson(page, site = '') {
  await page.goto(`${site}${COURSE}&lesson=${first.slug}&drill=1`);
  for (let index = 0; index < first.drills; index++) {
    await expect(page.getByText(`Drill ${index + 1} of`)).toBeVisible();
    await walk(page, await answerTo(index));
    await expect(card(page)).toHaveAttribute('data-kind', 'passed');
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: second.title.en })).toBeVisible();
}

test('a lesson goes from its words to a pass, through a reload, a double tap and Back', async ({ page, context }) => {
  await page.goto('/words');
  await link(page, 'Learn').click();
  const other = await context.newPage();
  await other.goto(COURSE);
  await page.getByRole('link', { name: first.title.en }).click();
  await expect(card(page)).toContainText(first.text.en);
  const shown = await position(page);
  await walk(page, 'RD');
  await expectPosition(page, shown);
  await button(page, 'Step').click();
  await expect(board(page)).not.toHaveAttribute('data-position', shown);
  await expectAccessible(page);

  await button(page, 'Your turn').dblclick();
  await expect(page.getByText('Drill 1 of')).toBeVisible();
  const answer = await answerTo(0);
  const start = await position(page);
  await button(page, 'Show me').click();
  await button(page, 'Step').click();
  await expect(board(page)).not.toHaveAttribute('data-position', start);
  await button(page, 'My turn').click();
  await expectPosition(page, start);
  await walk(page, answer[0]);
  const begun = await position(page);
  await page.reload();
  await expectPosition(page, begun);
  await walk(page, answer.slice(1));
  await expect(card(page)).toHaveText('Well done!');
  await expectAccessible(page);
  await expect(other.getByText(`1 of ${first.drills} drills passed`)).toBeVisible();

  await button(page, 'Next drill').dblclick();
  await expect(page.getByText('Drill 2 of')).toBeVisible();
  await expect(button(page, 'Show me')).toBeVisible();
  await page.goBack();
  await button(page, 'Your turn').click();
  await expect(page.getByText('Drill 2 of')).toBeVisible();
  expect(await stored(page, 'records')).toMatchObject([{ format: 1, home: `drill=lesson/${first.slug}/1` }]);

  await page.goto(`${COURSE}&lesson=${first.slug}&drill=9`);
  await expect(page.getByRole('alert')).toContainText('This course has no');
});

test('progress is in a backup and on a second device, but in no list of plays and with no other player', async ({
  page,
  newDevice,
}) => {
  await finishFirstLesson(page);
  await page.goto('/');
  await expect(link(page, `Next lesson: ${second.title.en}`)).toBeVisible();
  await expect(link(page, /^Continue/)).toHaveCount(0);
  await page.goto('/history?game=words');
  await expect(page.locator('.empty')).toBeVisible();

  await page.goto('/settings');
  const buffer = Buffer.from(await downloaded(page, 'Export'));
  const other = await newDevice();
  await other.goto('/settings');
  await other.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(other.getByRole('status')).toContainText('Imported');
  await other.goto(COURSE);
  await oneDone(other);
  await other.goto('/settings');
  await button(other, 'Add a player').click();
  await other.getByLabel('Name', { exact: true }).fill('Guest');
  await other.keyboard.press('Enter');
  await button(other, 'Switch').click();
  await expect(link(other, 'Guest')).toBeVisible();
  await other.goto(COURSE);
  await expect(other.getByText(`0 of ${lessons.length} lessons done`)).toBeVisible();

  const { name } = await register(page);
  const third = await newDevice();
  await signIn(third, name);
  await third.goto(COURSE);
  await oneDone(third);
});

test('a review keeps a mistake, which is served until it is right and then rests', async ({ page }) => {
  await openPuzzle(page, 'words', 'CAT IS YOU ./FLAG IS WIN ./# # # #/. cat . flag');
  await expect(board(page)).toBeVisible();
  await walk(page, 'LRRR');
  await link(winDialog(page), 'Review').click();
  await link(page, 'Practise').click();
  await expect(card(page)).toContainText('Win in 2 moves');
  await walk(page, 'L');
  await expect(card(page)).toContainText('That loses 2 moves');
  await button(page, 'Try again').click();
  await page.reload();
  await expect(card(page)).toHaveAttribute('data-kind', 'task');
  await walk(page, 'RR');
  await button(page, 'Finish').click();
  await expect(page.getByText('Done for today. More tomorrow.')).toBeVisible();
  expect((await stored(page, 'summaries')).flatMap(({ home }) => home ?? [])).toEqual([
    expect.stringMatching(/slipped$/),
  ]);

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Practise my mistakes' })).toContainText('1 to practise today');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });
  test('a lesson can be finished with the host gone', async ({ page, context }) => {
    const host = await staticHost();
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    await context.setOffline(true);
    await finishFirstLesson(page, host.url);
    await page.goto(`${host.url}/learn`);
    await oneDone(page);
  });
});
