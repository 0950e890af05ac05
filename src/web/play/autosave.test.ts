import { afterEach, expect, it, vi } from 'vitest';
import { savePlay, unsavedPlays } from '../storage/records.ts';
import { Autosave } from './autosave.ts';

vi.mock('../platform/next-task.ts', () => ({ nextTask: async () => {} }));
vi.mock('../storage/records.ts', () => ({
  unsavedPlays: new Map(),
  savePlay: vi.fn(async () => ({ status: 'saved' })),
}));
afterEach(() => vi.useRealTimers());

/** Makes a move every 100 ms, from a log of `first` entries on. Gives a way to ask the length of each log written. */
async function playOn(first, moves) {
  vi.useFakeTimers();
  savePlay.mockClear();
  const autosave = new Autosave(() => {});
  for (let length = first; length < first + moves; length++) {
    autosave.save({ record: { id: 'a', logs: [Array(length).fill([0, 'L'])] }, summary: { outcome: 'playing' } });
    await vi.advanceTimersByTimeAsync(100);
  }
  return () => savePlay.mock.calls.map(([{ record }]) => record.logs[0].length);
}

it('writes a short log at every move', async () => {
  expect((await playOn(10, 3))()).toEqual([10, 11, 12]);
});

it('writes a long log every nine seconds and at a lull, and keeps it for a closing page meanwhile', async () => {
  const written = await playOn(5000, 100);
  expect(written()).toEqual([5089]);
  expect(unsavedPlays.get('a').record.logs[0]).toHaveLength(5099);
  await vi.advanceTimersByTimeAsync(600);
  expect(written()).toEqual([5089, 5099]);
});
