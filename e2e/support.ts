import { test as base, expect } from '@playwright/test';

export { expect };

/** Fails any test in which a page throws. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const board = (page) => page.locator('[data-position]').first();
export const position = (page) => board(page).getAttribute('data-position');
export const expectPosition = (page, text) => expect(board(page)).toHaveAttribute('data-position', text);
export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const stat = (within, label) => within.locator(`.stat:has(dt:text-is("${label}")) dd`).first();
export const spoken = (page) => page.getByRole('log');
export const winDialog = (page) => page.getByRole('dialog', { name: 'Solved!' });

export const openPuzzle = (page, game, puzzle) => page.goto(`/${game}?puzzle=${encodeURIComponent(puzzle)}`);

export async function chooseFromMore(page, name) {
  await button(page, 'More').click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Draws one finger through the points, as real touch input. */
export async function touchDrag(page, [first, ...rest], end = 'touchEnd') {
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
  let from = first;
  for (const to of rest) {
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    from = to;
  }
  await input.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
  await input.detach();
}

/** Everything in one store of the first profile's database. */
export const stored = (page, store) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('fewmoves-main').onsuccess = ({ target: { result: database } }) => {
          database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => resolve(target.result);
          database.close();
        };
      }),
    store,
  );
