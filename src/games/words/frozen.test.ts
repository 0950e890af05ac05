import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord } from '../../core/parse-record.ts';
import { replayPuzzle } from '../../core/replay.ts';
import { words } from './rules.ts';

// These stand for players' saved games. If one fails, the change needs a new rules version: never edit the file.
const samples = readFileSync(new URL('frozen.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(samples)('record %# of rules $record.rules replays as it did', ({ record, end }) => {
  const { state, lengths } = replayPuzzle(words, parseRecord(record)).now;
  expect({ outcome: words.outcome(state), lengths, position: words.position(state) }).toEqual(end);
});
