import { untilPlaying } from './blocks-support.ts';
import { holdClock } from './game-clock.ts';
import { expectSound } from './layout-support.ts';
import { enter, followLink } from './online-support.ts';
import { solveTidily } from './slide-support.ts';
import { board, button, expect, link, test, winDialog } from './support.ts';

test.use({ hasTouch: true });

const SCREENS = {
  shell: [
    '/',
    '/collection',
    '/parents',
    '/settings',
    '/help',
    '/daily',
    '/account',
    '/online',
    '/leaderboards',
    '/nowhere',
  ],
  puzzles: [
    '/klotski',
    '/klotski?daily=2026-12-27',
    '/klotski/edit',
    '/slide',
    '/numbers',
    '/numbers?level=5x5-40',
    '/numbers?timed=6x6',
    '/slide?speed=relay-5x5',
    '/slide?speed=blind-4x4',
    '/slide?ranked=slide-4x4',
    '/words',
    '/words?daily=2026-12-27',
    '/words/edit',
    '/worksheet?each=1',
  ],
  learn: ['/learn', '/learn?mistakes', '/learn?game=words'],
  blocks: [
    '/blocks',
    '/blocks?view=settings',
    '/blocks/edit',
    '/blocks?view=fumen',
    '/blocks?view=fumen&puzzle=v115%40vhBAgWDAvFdCAAAA',
    '/blocks?puzzle=v115%40vhBAgWDAvFdCAAAA',
    '/blocks?mode=practice',
    '/blocks?mode=practice&clear=3',
    '/blocks?mode=dig&lines=0&faultless',
  ],
};

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const [group, paths] of Object.entries(SCREENS)) {
      test(`nothing overlaps or is too small: ${group}`, async ({ page }) => {
        for (const path of paths) {
          await page.goto(path);
          await expectSound(page);
        }
      });
    }

    test("nothing overlaps or is too small: the level editor's selection and questions", async ({ page }) => {
      await page.goto('/words/edit');
      await page.locator('[data-position]').waitFor();
      await page.keyboard.press('Control+a');
      await expectSound(page);
      await page.locator('.tools > button').last().press('Enter');
      await page.getByRole('button', { name: /without a rule|少一条规则/ }).press('Enter');
      await page.locator('.w-questions button').first().press('Enter');
      await expectSound(page);
    });
  });
}

for (const locale of ['en-GB', 'zh-CN']) {
  test(`nothing overlaps or is too small in a lesson of each course: ${locale}`, async ({ newDevice }) => {
    const page = await newDevice({ locale, hasTouch: true });
    for (const game of ['klotski', 'slide', 'words', 'blocks']) {
      await page.goto(`/learn?game=${game}`);
      await page.locator('.l-lesson').last().click();
      await expect(page.locator('[data-kind=lesson]')).toBeVisible();
      await expectSound(page);
      await page.locator('.l-go button').click();
      await expect(page.locator('[data-kind=task]')).toBeVisible();
      await expectSound(page);
    }
  });
}

test('nothing overlaps or is too small in a game of Falling Blocks', async ({ page }) => {
  await holdClock(page);
  for (const mode of ['marathon', 'versus&bot', 'versus']) {
    await page.goto(`/blocks?mode=${mode}`);
    await expectSound(page, `${mode}, waiting`);
    await button(page, 'Start').click();
    await untilPlaying(page);
    await expectSound(page, mode);
  }
});

for (const locale of ['en-GB', 'zh-CN']) {
  test(`nothing overlaps or is too small in an analysis: ${locale}`, async ({ newDevice }) => {
    const page = await newDevice({ locale, hasTouch: true });
    await page.goto('/blocks?mode=practice');
    await page.locator('[data-position]').waitFor();
    await page.keyboard.press('p');
    for (const name of [/More|更多/, /Analyse|分析这个/]) await page.getByRole('button', { name }).press('Enter');
    await expect(page.locator('.b-line')).toHaveCount(3);
    await expectSound(page);
    await page.keyboard.press('t');
    await expectSound(page);
  });
}

test('nothing overlaps or is too small from a hint to its review', async ({ page }) => {
  await page.goto(`/slide?puzzle=${encodeURIComponent('1 2 3/4 5 6/7 0 8')}`);
  await button(page, 'More').click();
  await expectSound(page, 'More');
  await button(page, 'Close').click();
  await button(page, 'Hint').click();
  await expect(button(page, 'Play it')).toBeVisible();
  await expectSound(page, 'a hint');
  for (const key of ['Right', 'Left', 'Left']) await page.keyboard.press(`Arrow${key}`);
  await expect(winDialog(page)).toBeVisible();
  await expectSound(page, 'a win');
  await button(winDialog(page), 'Share').click();
  await expect(button(page, 'Save picture')).toBeVisible();
  await expectSound(page, 'sharing');
  await page.keyboard.press('Escape');
  await link(winDialog(page), 'Review').click();
  await expect(button(page, '#1 +2')).toBeVisible();
  await expect(link(page, 'Practise')).toBeVisible();
  await expectSound(page, 'a review');
  await button(page, 'Replay').click();
  await expectSound(page, 'a replay');
  await page.goto('/learn?mistakes');
  await expect(page.locator('[data-kind=task]')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Try again')).toBeVisible();
  await expectSound(page, 'a mistake made again');
  await page.goto('/');
  await expect(page.getByText('1 to practise today')).toBeVisible();
  await expectSound(page, 'home, with a mistake due');
  await page.goto('/history?game=slide');
  await expectSound(page);
});

for (const game of ['Word Is Law', 'Falling Blocks']) {
  test(`nothing overlaps or is too small in a room of ${game}`, async ({ page, newDevice }) => {
    const guest = await newDevice();
    await enter(page, 'Alexandria', game, 'Make a room');
    await followLink(guest, page, 'Bartholomew');
    await expectSound(page, 'the lobby');
    for (const player of [page, guest]) await button(player, "I'm ready").click();
    await expect(board(page)).toBeVisible();
    await expectSound(page, 'the round');
  });
}

for (const locale of ['en-GB', 'zh-CN']) {
  test(`nothing overlaps or is too small in a speed solve's results and review: ${locale}`, async ({ newDevice }) => {
    const page = await newDevice({ locale, hasTouch: true });
    await holdClock(page);
    await page.goto('/slide?speed=4x4');
    await solveTidily(page, 2000);
    await expectSound(page, 'solved');
    await page.getByRole('button', { name: /^(Results|成绩)$/ }).click();
    await expectSound(page, 'results');
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: /^(Review|复盘)$/ }).click();
    await expect(page.locator('.s-split-list')).toBeVisible();
    await expectSound(page, 'splits');
  });
}
