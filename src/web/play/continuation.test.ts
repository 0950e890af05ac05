import { expect, test, vi } from 'vitest';
import { continuationOf } from './continuation.ts';

const saved = { id: 'saved', startedAt: 1000, origin: { kind: 'dealt' }, logs: [[[5, 'U']]] };

test("a loaded save is a play of today's, with the moves of the old one", () => {
  vi.spyOn(Date, 'now').mockReturnValueOnce(9000);
  expect(continuationOf(saved)).toEqual({
    id: expect.stringMatching(/^[0-9a-f]{32}$/),
    startedAt: 9000,
    origin: { kind: 'branch', from: 'saved' },
    logs: saved.logs,
  });
});

test('an import keeps the steps that it came with', () => {
  const origin = { kind: 'import', steps: 12 };
  expect(continuationOf({ ...saved, origin }).origin).toEqual(origin);
});
