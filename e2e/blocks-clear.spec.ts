import type { Page } from '@playwright/test';
import { findRoutes } from '../src/games/blocks/bot/routes.ts';
import { parseField } from '../src/games/blocks/field.ts';
import { cellsOf, centred, type PieceKind } from '../src/games/blocks/pieces.ts';
import { expectAccessibleAndWhole } from './access.ts';
import { press, stack } from './blocks-support.ts';
import { holdClock } from './game-clock.ts';
import { button, expect, link, PHONE, test } from './support.ts';

const note = (page: Page) => page.locator('.b-clear');
const way = (page: Page) => page.getByRole('img', { name: /^A way/ });

const CODES = { left: 'a', right: 'd', soft: 's', cw: 'x', ccw: 'z', half: 'e' };

test.use(PHONE);
test.beforeEach(({ context }) => holdClock(context));

/** Asks for a hint, and steers its first piece into its outline. */
async function followHint(page: Page) {
  await press(page, 'h');
  await expect(way(page)).toBeVisible();
  if ((await note(page).innerText()).includes('Hold first')) {
    await press(page, 'c');
    await expect(note(page)).not.toContainText('Hold first');
  }
  const kind = (await way(page).getAttribute('aria-label')).charAt('A way: '.length) as PieceKind;
  const outline = await way(page).locator('path').first().getAttribute('d');
  const cells = [...outline.matchAll(/M(\d+)\S* (\d+)/g)].map(([, x, y]) => `${x},${19 - Number(y)}`);
  const routes = findRoutes(
    parseField(await stack(page), 10),
    centred(kind, 10, 19),
    { kicks: 'srs', turns: [1, 2, 3] },
    'oneRow',
  );
  const { keys } = routes.find(({ piece }) => cellsOf(piece).every((cell) => cells.includes(cell.join())));
  await press(page, [...keys.map((key) => CODES[key]), 'Space'].join(' '));
}

async function openMore(page: Page) {
  await button(page, 'Pause').tap();
  await button(page, 'More').tap();
}

test('"Can I clear?" follows each placement, hold and undo', async ({ page }) => {
  await page.goto(`/blocks?puzzle=${encodeURIComponent('###....###?OISSZZSSZZSS')}`);
  await openMore(page);
  await button(page, 'Can I clear?').press('Enter');
  await expect(note(page)).toContainText('Yes With 1 more piece · Hold first');
  await expect(way(page)).toHaveAccessibleName('A way: I');
  await expectAccessibleAndWhole(page);
  await press(page, 'h');
  await expect(way(page)).toHaveCount(0);
  await press(page, 'h c ArrowUp Space');
  await expect(note(page)).toContainText('Not in the next ten pieces');
  await press(page, 'u');
  await expect(note(page)).toContainText('Yes');
  await button(note(page), 'Close').tap();
  await expect(note(page)).toHaveCount(0);
});

test('the trainer says when the clear is lost, and deals the next once it is made', async ({ page }) => {
  // The same positions every time, so that no blind drop is ever right by chance.
  await page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => {
      sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
      return bytes.fill(sessionStorage.draws);
    };
  });
  await page.goto('/blocks?mode=practice');
  await openMore(page);
  await link(page, 'Train perfect clears').press('Enter');
  await expect(note(page)).toContainText('3 pieces to go');
  const dealt = await stack(page);
  await press(page, 'Space Space Space');
  await expect(note(page)).toContainText('That loses the clear');
  await expectAccessibleAndWhole(page);
  await button(page, 'Take it back').tap();
  await press(page, 'u u');
  expect(await stack(page)).toBe(dealt);

  await page.reload();
  await button(page, 'Resume').tap();
  await expect(note(page)).toContainText('3 pieces to go');
  while (await stack(page)) await followHint(page);
  await expect(button(note(page), 'Next')).toBeFocused();
  await press(page, 'Enter');
  await expect(note(page)).toContainText('3 pieces to go');
});
