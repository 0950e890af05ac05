import { decoder, encoder } from 'tetris-fumen';
import { encodeFragment } from '../src/web/share/fragment.ts';
import { expectAccessibleAndWhole } from './access.ts';
import { stack } from './blocks-support.ts';
import { button, chooseFromMore, expect, link, openPuzzle, PHONE, test } from './support.ts';

const LESSON = encoder.encode([
  { comment: '#Q=[](O)ITLJ', operation: { type: 'I', rotation: 'spawn', x: 1, y: 0 } },
  { operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 } },
  { comment: '<b>Now</b> the L 放这里', operation: { type: 'L', rotation: 'spawn', x: 5, y: 0 } },
]);

/** A Practice of four O pieces, side by side from the left. */
const RECORD = {
  format: 1,
  id: 'a'.repeat(32),
  game: 'blocks',
  rules: 1,
  puzzle: 'study',
  options: { mode: 'practice', queue: 'OOOOTILJSZ' },
  origin: { kind: 'dealt' },
  startedAt: 0,
  logs: [
    [-4, -2, 0, 2].flatMap((columns, piece) => {
      const key = columns < 0 ? 'left' : 'right';
      const taps = Array.from({ length: Math.abs(columns) }, () => [`+${key}`, `-${key}`]).flat();
      return [...taps, '+hard'].map((move) => [1000 * (piece + 1), move]);
    }),
  ],
};

test.use(PHONE);

test('a fumen is stepped through, keeps its page, and is played on with its held piece', async ({ page }) => {
  await openPuzzle(page, 'blocks', LESSON);
  await link(page, 'Page 1 of 3').click();
  await page.getByRole('slider').waitFor();
  await page.keyboard.press('End');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Comment' })).toHaveText('<b>Now</b> the L 放这里');
  await expectAccessibleAndWhole(page);
  await button(page, 'Earlier').tap();
  await link(page, 'Play on').tap();
  await expect(page.getByRole('img')).toHaveAttribute('aria-label', /In play: T\. Next: L J .* Held: O/);
  expect(await stack(page)).toBe('IIII......');
  await page.goBack();
  await expect(page.locator('.bar')).toContainText('Page 2 of 3');
});

test('a stretch of a replay becomes a fumen', async ({ page }) => {
  await page.goto(`/history${encodeFragment(RECORD)}`);
  await chooseFromMore(page, 'Export as a fumen');
  await page.getByLabel('From piece').fill('5');
  await expect(page.getByRole('alert')).toContainText('from 1 to 4');
  await page.getByLabel('From piece').fill('2');
  await page.getByLabel('To piece').fill('3');
  const pages = decoder.decode(await page.getByLabel('Fumen', { exact: true }).inputValue());
  expect(pages.map(({ operation }) => operation?.x)).toEqual([2, 4]);
  await link(page, 'See the pages').click();
  await expect(page.locator('.bar')).toContainText('Page 1 of 2');
});
