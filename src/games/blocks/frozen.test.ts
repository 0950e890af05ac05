import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord } from '../../core/parse-record.ts';
import { replayTimed } from '../../core/replay.ts';
import { blocks } from './rules.ts';

// These stand for players' saved games. If one fails, the change needs a new rules version: never edit a line of the file.
const samples = readFileSync(new URL('frozen.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(samples)('$record.puzzle, of rules $record.rules, replays as it did', (sample) => {
  const record = parseRecord(sample.record);
  const ends = record.logs.map((_, player) => {
    const state = replayTimed(blocks, record, player);
    return { ending: state.ending, time: state.time, totals: state.totals, position: blocks.position(state) };
  });
  expect(ends).toEqual(sample.ends);
});
