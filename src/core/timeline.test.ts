import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from '../games/blocks/bot/play-out.ts';
import { resolveOptions } from '../games/blocks/options.ts';
import { blocks } from '../games/blocks/rules.ts';
import { slide } from '../games/slide/rules.ts';
import { branchOf } from './branch.ts';
import { attempt, Problem } from './problem.ts';
import { createRecord, withEntry } from './record.ts';
import { replayPuzzle, replayTimed, summarize } from './replay.ts';
import { timelineOf } from './timeline.ts';

const stamp = { id: 'a'.repeat(32), startedAt: 0 };
const emptySlide = createRecord(slide, { puzzle: '8 6 7/2 5 4/3 0 1', origin: { kind: 'custom' } }, stamp);

/** Keeps the actions that are legal when their turn comes. */
function slidePlay(wishes) {
  let [record, time] = [emptySlide, 0];
  for (const [gap, action] of wishes) {
    time += gap;
    const longer = withEntry(record, [time, action]);
    if (!(attempt(() => replayPuzzle(slide, longer)) instanceof Problem)) record = longer;
  }
  return record;
}

function botPlay(mode, strengths, milliseconds) {
  const deal = { puzzle: 'timeline', origin: { kind: 'dealt' }, options: resolveOptions({ mode }) };
  const record = createRecord(blocks, deal, stamp);
  const { logs } = playOut(record, strengths, ({ states }) => (states[0].time > milliseconds ? 'stop' : undefined));
  return { ...record, logs };
}

test('stepping through a puzzle shows each move, undo and restart once, as it was played', () => {
  const actions = fc.constantFrom('U', 'D', 'L', 'R', 'U', 'L', ':undo', ':redo', ':restart', ':pause', ':assist');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(0, 1, 90, 60_000), actions), { maxLength: 40 }), (wishes) => {
      const record = slidePlay(wishes);
      const [log] = record.logs;
      const played = log.flatMap(([, action], index) => {
        const { state, lengths } = replayPuzzle(slide, { ...record, logs: [log.slice(0, index + 1)] }).now;
        return action === ':pause' || action === ':assist' ? [] : { state, totals: lengths, entries: index + 1 };
      });
      const { stops, at } = timelineOf(slide, record);
      expect(stops.slice(1).map((stop) => at(stop)[0])).toMatchObject(played);
      expect(slide.position(at(0)[0].state)).toBe(record.puzzle);
    }),
  );
});

test('a long thought is cut short, but the clock on show is the real one', () => {
  const { duration, at } = timelineOf(slide, {
    ...emptySlide,
    logs: [
      [
        [0, 'D'],
        [3_600_000, 'L'],
      ],
    ],
  });
  expect(duration).toBeLessThan(3000);
  expect(at(duration)[0].clock).toBe(3_600_000);
});

test.each([
  ['a ten-minute game', () => botPlay('easy', [2], 600_000), 600_000],
  ['a match', () => botPlay('versus', [2, 3], 60_000), 20_000],
])('%s sought to any point equals one played to it, and can be taken over there', (_, play, leastDuration) => {
  const record = play();
  const frozen = JSON.stringify(record);
  const timeline = timelineOf(blocks, record);
  expect(timeline.duration).toBeGreaterThan(leastDuration);
  // In a match that was cut short, one log may end before the other.
  const shared = Math.min(...record.logs.map((log) => log[log.length - 1][0]));
  fc.assert(
    fc.property(fc.nat(shared - 1), (time) => {
      const logs = record.logs.map((log) => log.filter(([stamped]) => stamped <= time));
      const branch = branchOf(record, logs, time, { id: 'b'.repeat(32), startedAt: 1 });
      for (const [player, { state, entries }] of timeline.at(time).entries()) {
        expect(entries).toBe(logs[player].length);
        expect(state).toEqual(blocks.advance(replayTimed(blocks, { ...record, logs }, player), time).state);
        expect(replayTimed(blocks, branch, player)).toEqual(state);
      }
      expect(summarize(blocks, branch)).toMatchObject({ assisted: true, origin: { kind: 'branch', from: record.id } });
    }),
    { numRuns: 10 },
  );
  expect(JSON.stringify(record)).toBe(frozen);
});
