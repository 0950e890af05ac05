import { expect, test } from 'vitest';
import type { LogEntry } from '../../core/log.ts';
import { createRecord } from '../../core/record.ts';
import { playOut } from './bot/play-out.ts';
import {
  advanceMatch,
  type Match,
  type MatchStep,
  matchResult,
  playInMatch,
  resumeMatch,
  startMatch,
} from './match.ts';
import { blocks } from './rules.ts';
import { setupOf } from './testing.ts';

const FOR_EVER = 10_000_000;

test('a duel deals the same pieces, and equal scores are a draw', () => {
  const { match } = advanceMatch(startMatch(setupOf({ mode: 'duel' })), FOR_EVER);
  expect(match.states[0]).toEqual(match.states[1]);
  expect(matchResult(match)).toEqual({ winner: null });
});

test('a duel goes on until both are out, and the higher score wins even if it is out first', () => {
  let match = startMatch(setupOf({ mode: 'duel' }));
  while (!match.states[1].ending) match = playInMatch(match, 1, [0, '+hard']).match;
  expect(matchResult(match)).toBeNull();
  expect(playInMatch(match, 1, [5, '+left']).entries).toEqual([]);
  expect(matchResult(advanceMatch(match, FOR_EVER).match)).toEqual({ winner: 1 });
});

test('versus ends with its first loser, and each log with its final time', () => {
  const { match, entries } = playInMatch(startMatch(setupOf({ mode: 'versus' })), 0, [250, 'resign']);
  expect(matchResult(match)).toEqual({ winner: 1 });
  expect(entries.map(({ player, entry }) => `${player} ${entry}`)).toEqual([
    '0 250,resign',
    '0 250,:pause',
    '1 250,win',
    '1 250,:pause',
  ]);
});

test('versus is a draw when both top out in the same millisecond', () => {
  expect(matchResult(advanceMatch(startMatch(setupOf({ mode: 'versus' })), FOR_EVER).match)).toEqual({ winner: null });
});

test('a late move is logged at the time when it is played', () => {
  const { match } = advanceMatch(startMatch(setupOf({ mode: 'sprint' })), 900);
  expect(playInMatch(match, 0, [100, '+left']).entries).toEqual([{ player: 0, entry: [900, '+left'] }]);
});

const setup = setupOf({ mode: 'versus' });
const played = playOut(setup, [4, 2]);

test('a versus comes back from its record, garbage and all', () => {
  const record = createRecord(blocks, { ...setup, origin: { kind: 'dealt' } }, { id: '', startedAt: 0 });
  expect(played.logs[1].some(([, move]) => move.startsWith('garbage:'))).toBe(true);
  expect(resumeMatch({ ...record, logs: played.logs })).toEqual(played.match);
});

test.each([30, 144])('the keys of a versus give the same logs at %i Hz', (hertz) => {
  const keys = played.logs
    .flatMap((log, player) => log.filter(([, move]) => /^[+-]/.test(move)).map((entry) => ({ player, entry })))
    .sort((a, b) => a.entry[0] - b.entry[0]);
  let match: Match = startMatch(setup);
  const logs: LogEntry[][] = [[], []];
  const keep = (step: MatchStep): void => {
    match = step.match;
    for (const { player, entry } of step.entries) logs[player].push(entry);
  };
  for (let frame = 1; !matchResult(match); frame++) {
    const now = Math.floor((frame * 1000) / hertz);
    for (; keys.length > 0 && keys[0].entry[0] <= now; keys.shift())
      keep(playInMatch(match, keys[0].player, keys[0].entry));
    keep(advanceMatch(match, now));
  }
  expect(logs).toEqual(played.logs);
});
