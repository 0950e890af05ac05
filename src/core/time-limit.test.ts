import { expect, test } from 'vitest';
import { slide } from '../games/slide/rules.ts';
import { createRecord } from './record.ts';
import { summarize } from './replay.ts';
import { withTimeLimit } from './time-limit.ts';

test('a replay is given up when its time runs out, and not before', () => {
  const empty = createRecord(slide, { puzzle: '1 2/0 3', origin: { kind: 'custom' } }, { id: 'a', startedAt: 0 });
  const record = { ...empty, logs: [['D', 'U', 'D', 'U', 'L'].map((move) => [0, move])] };
  const aSecondAMove = () => {
    let time = 0;
    return () => 1000 * time++;
  };
  expect(summarize(withTimeLimit(slide, 5, aSecondAMove()), record).outcome).toBe('won');
  expect(() => summarize(withTimeLimit(slide, 4, aSecondAMove()), record)).toThrow('more than 4 seconds');
});
