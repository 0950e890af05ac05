import { expect, test } from 'vitest';
import { LIMITS } from '../../protocol/limits.ts';
import { edited, newDraft, redone, undone } from './draft.ts';

const afterEdits = (count, valueAt) =>
  Array.from({ length: count }, (_, index) => valueAt(index + 1)).reduce(edited, newDraft(valueAt(0)));

test('the last 200 edits can be undone and redone', () => {
  const draft = afterEdits(250, (number) => number);
  expect([draft.past.length, draft.past[0], undone(draft).now]).toEqual([200, 50, 249]);
  expect(redone(undone(draft))).toEqual(draft);
});

test('a long sitting at a 64x64 level leaves a draft that can still be synced', () => {
  const level = (number) => `${number} ${'wall '.repeat(64 * 64)}`;
  const draft = afterEdits(120, level);
  expect(JSON.stringify(draft).length).toBeLessThan(LIMITS.itemBytes);
  expect(draft.past.slice(-2)).toEqual([level(118), level(119)]);
});
