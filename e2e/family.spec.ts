import { levels } from '../src/games/klotski/levels.ts';
import { defaultSettings } from '../src/protocol/room-settings.ts';
import { Player, until } from '../test/online/player.ts';
import { expectAccessible } from './access.ts';
import { register } from './account-support.ts';
import { untilPlaying } from './blocks-support.ts';
import { seedPlays, wonLevel } from './family-support.ts';
import { holdClock } from './game-clock.ts';
import { expectSound } from './layout-support.ts';
import { solveByKeys } from './slide-support.ts';
import {
  board,
  button,
  expect,
  expectPosition,
  link,
  openPuzzle,
  PHONE,
  position,
  spoken,
  stat,
  test,
  winDialog,
} from './support.ts';

const MINUTE = 60_000;
const pin = (page, digits = '2468') => page.getByRole('textbox', { name: /PIN/ }).fill(digits);
const heading = (page) => page.getByRole('heading', { level: 1 });

async function openLimits(page) {
  await page.goto('/parents');
  await pin(page);
  await expect(page.getByText('The same PIN again')).toBeVisible();
  await pin(page);
}

/** Once the page has begun to count, moves its tally on. */
async function havePlayed(page, changes) {
  await page.waitForFunction(() => localStorage['fewmoves.time:main']);
  await page.evaluate((changed) => {
    localStorage['fewmoves.time:main'] = JSON.stringify({
      ...JSON.parse(localStorage['fewmoves.time:main']),
      ...changed,
    });
  }, changes);
}

test('time runs out with a warning and the play saved, and only a parent or midnight brings more', async ({ page }) => {
  await openLimits(page);
  await page.getByLabel('Play each day').selectOption('10');
  await expectSound(page, 'the limits');
  await expectAccessible(page);
  await openPuzzle(page, 'slide', '1 2 3/4 5 6/0 7 8');
  await expect(board(page)).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await havePlayed(page, { spent: 9 * MINUTE });
  await expect(spoken(page)).toContainText('1 minute left');
  await havePlayed(page, { spent: 10 * MINUTE });
  await expect(heading(page)).toHaveText("That's all for today");
  await page.reload();
  await expect(heading(page)).toHaveText("That's all for today");
  await expectAccessible(page);

  await button(page, '15 more minutes today').click();
  await pin(page, '1111');
  await expect(page.getByText('That is not the PIN.')).toBeVisible();
  await pin(page);
  await expectPosition(page, '1 2 3/4 5 6/7 0 8');

  await havePlayed(page, { spent: 25 * MINUTE });
  await expect(heading(page)).toHaveText("That's all for today");
  await page.clock.setFixedTime(Date.now() + 24 * 60 * MINUTE);
  await expectPosition(page, '1 2 3/4 5 6/7 0 8');
});

test('a speed solve is played out, and the time ends before the next', async ({ page }) => {
  await openLimits(page);
  await page.getByLabel('Play each day').selectOption('10');
  await page.goto('/slide?speed=3x3');
  await expect(board(page)).toBeVisible();
  await page.keyboard.press(/(^|\/)0/.test(await position(page)) ? 'ArrowLeft' : 'ArrowRight');
  await page.waitForFunction(() => localStorage['fewmoves.time:main']?.includes('match'));
  await havePlayed(page, { spent: 10 * MINUTE });
  await expect(spoken(page)).toContainText('You can finish this one.');
  await solveByKeys(page);
  await expect(page.getByText('A new best!').or(link(page, 'Review')).first()).toBeVisible();
  await expect(page.getByText('DNF')).toHaveCount(0);
  await page.getByRole('button', { name: 'New scramble' }).click();
  await expect(heading(page)).toHaveText("That's all for today");
});

test("a new account keeps the limits and today's time", async ({ page }) => {
  await openLimits(page);
  await page.getByLabel('Play each day').selectOption('10');
  await page.goto('/numbers');
  await havePlayed(page, { spent: 10 * MINUTE });
  await page.addLocatorHandler(page.getByRole('textbox', { name: /PIN/ }), () => pin(page));
  await register(page, { brings: false });
  await page.goto('/numbers');
  await expect(heading(page)).toHaveText("That's all for today");
});

test('a rest pauses a timed game', async ({ page }) => {
  await openLimits(page);
  await page.getByLabel('A rest after').selectOption('10');
  await holdClock(page);
  await page.goto('/blocks?mode=marathon');
  await button(page, 'Start').click();
  await untilPlaying(page);
  await havePlayed(page, { sinceRest: 10 * MINUTE });
  await expect(page.getByRole('dialog', { name: 'Time for a rest' })).toBeVisible();
  await page.keyboard.press('Space');
  await button(page, 'I have rested').click();
  await expect(page.getByText('Paused').first()).toBeVisible();
});

test('what is put away is out of reach, and so are the ways to another player', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/words');
  await openLimits(page);
  for (const name of ['Word Is Law', 'Picture Slide', 'Play online'])
    await page.getByRole('switch', { name }).uncheck();
  await expect(heading(other)).toHaveText('Put away for now');
  for (const path of ['/words/edit', '/slide?daily=2026-12-27', '/learn?game=words', '/online?room=BCDFG']) {
    await page.goto(path);
    await expect(heading(page), path).toHaveText('Put away for now');
  }
  await seedPlays(page, [wonLevel('words', { slug: 'any', puzzle: 'any', par: 1 }, { startedAt: 0 })]);
  for (const path of ['/history', '/worksheet', '/help']) {
    await page.goto(path);
    await expect(page.getByRole('option', { name: 'Number Slide' }), path).toBeAttached();
    await expect(page.getByText(/Word Is Law|Picture Slide/), path).toHaveCount(0);
  }
  await page.goto('/learn?game=slide');
  await expect(link(page, 'Play')).toHaveAttribute('href', '/numbers');
  await page.goto('/worksheet?game=words');
  await expect(page.getByText('This one is put away')).toBeVisible();
  await link(page, 'Home').click();
  await expect(link(page, 'Learn: Picture Slide')).toBeVisible();
  await expect(page.locator('.game-card h2')).toHaveText(['Huarong Dao', 'Number Slide', 'Falling Blocks']);
  await expect(page.getByText(/Word Is Law|Play online/)).toHaveCount(0);

  await link(page, 'Sign in').click();
  await expect(heading(page)).toHaveText('Ask a parent');
  await page.goto('/settings');
  await button(page, 'Add a player').click();
  await button(page, 'Forgot the PIN?').click();
  await button(page, 'Ask for a reset').click();
  await page.goto('/parents');
  await expect(page.getByText('A reset was asked for.')).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 24 * 60 * MINUTE);
  await openLimits(page);
  await expect(page.getByRole('switch', { name: 'Word Is Law' })).not.toBeChecked();
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`medals and what is next reach the home page, and move nothing: ${name}`, async ({ newDevice }) => {
    const page = await newDevice(options);
    await page.goto('/');
    await expect(link(page, 'Learn: Huarong Dao')).toBeVisible();
    await seedPlays(page, [wonLevel('klotski', levels[0]), wonLevel('klotski', levels[1], { totals: { moves: 99 } })]);
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route('**/assets/own-*.js', (route) => held.then(() => route.continue()));
    await page.goto('/', { waitUntil: 'commit' });
    await expect(link(page, 'Leaderboards')).toBeVisible();
    const parts = ['.shelf', '.game-cards', '.today', 'nav'];
    const places = () => Promise.all(parts.map((part) => page.locator(part).boundingBox()));
    const before = await places();
    release();
    await expect(page.getByRole('link', { name: 'Your collection' })).toHaveAccessibleName(/Gold ?1 ?Bronze ?1/);
    await expect(page.getByText('2 solved, 2 without hints')).toBeVisible();
    expect(await places()).toEqual(before);
    await expectAccessible(page);
    if (name === 'phone') await expectSound(page, 'a home page with medals');
    await link(page, `Next: Huarong Dao, ${levels[2].name.en}`).click();
    await expect(page).toHaveURL(new RegExp(`level=${levels[2].slug}`));
  });
}

test('a picture that is solved joins the collection, and its medal the home page', async ({ page }) => {
  await page.goto('/collection');
  await page.getByRole('link', { name: 'Koala' }).click();
  await expect(page.locator('figcaption')).toContainText('Koala');
  expect((await position(page)).split('/')).toHaveLength(3);
  await page.goto(`/slide?puzzle=${encodeURIComponent('1 2 3/4 5 6/7 0 8')}&picture=animals/koala`);
  await expect(stat(page, 'Par')).toHaveText('1');
  await page.keyboard.press('ArrowLeft');
  await expect(winDialog(page)).toContainText('Gold');
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Your collection' })).toHaveAccessibleName(/Gold ?1/);
  await page.goto('/collection');
  await expect(page.getByText('1 of 40 won')).toBeVisible();
  await button(page, 'Koala 3×3').click();
  await expect(page.getByRole('dialog', { name: 'Koala' })).toBeVisible();
});

test('a pupil among 60 finds their place on a phone, though their time ran out in the race', async ({
  newDevice,
  baseURL,
}) => {
  const page = await newDevice(PHONE);
  await openLimits(page);
  await page.getByLabel('Play each day').selectOption('10');
  const settings = { ...defaultSettings('slide'), puzzle: '1 2/0 3' };
  const bots = [new Player(`${baseURL}/`, 'Host', { type: 'create', settings })];
  try {
    const { code } = await bots[0].seated();
    while (bots.length < 59) bots.push(new Player(`${baseURL}/`, 'Pupil', { type: 'join', code }));
    await page.goto(`/online?room=${code}`);
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Join').click();
    await button(page, "I'm ready").click();
    await expect(page.getByText('1 of 60 ready').first()).toBeVisible();
    await Promise.all(bots.map((bot) => bot.getReady()));
    await Promise.all(bots.map(({ visit }) => until(() => visit.client.play('L'))));
    await expect(board(page)).toBeVisible();
    await havePlayed(page, { spent: 10 * MINUTE });
    await expect(spoken(page)).toContainText('You can finish this one.');
    await page.keyboard.press('ArrowLeft');
    const results = page.getByRole('dialog');
    await expect(results.getByRole('row', { name: /^60 Ann/ })).toBeInViewport();
    await button(results, 'Show all 60').click();
    await expect(results.getByRole('row')).toHaveCount(61);
  } finally {
    for (const bot of bots) bot.close();
  }
});
