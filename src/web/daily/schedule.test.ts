import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkSolution } from '../../core/check.ts';
import { startPuzzle } from '../../core/game.ts';
import { playOut } from '../../games/blocks/bot/play-out.ts';
import { games } from '../../games/index.ts';
import { weekdayOf } from './calendar.ts';
import { dailyFor, FIRST_DAY } from './schedule.ts';

/** The released part of each list. Lines may be added after it; none of it may change. */
const RELEASED = {
  days: 742,
  klotski: '9f67f2454fe1b51a',
  slide: 'bc1c089dd2b81f25',
  words: 'f11aaeca975ff182',
  blocks: '5ec1f032053e31bd',
};

describe.each(games)('the dailies of $id', async ({ id, rules: loadRules }) => {
  const rules = await loadRules();
  const list = readFileSync(new URL(`./lists/${id}.jsonl`, import.meta.url), 'utf8');
  const lines = list.trimEnd().split(/\r?\n/);
  const dailies = lines.map((_, index) => dailyFor(list, FIRST_DAY + index));

  test('are as they were released', () => {
    const hash = createHash('sha256').update(lines.slice(0, RELEASED.days).join('\n')).digest('hex');
    expect(hash.slice(0, 16)).toBe(RELEASED[id]);
  });

  test('grow harder from Monday to Sunday, also when the list starts again', () => {
    const difficulty = (day) => dailyFor(list, day).par ?? dailyFor(list, day).options.lines;
    for (let day = FIRST_DAY - 14; day < FIRST_DAY + lines.length + 14; day++) {
      if (weekdayOf(day) > 0) expect(difficulty(day)).toBeGreaterThan(difficulty(day - 1));
    }
    expect(dailyFor(list, FIRST_DAY + lines.length)).toEqual(dailies[0]);
  });

  test('are distinct', () => {
    const identities = dailies.map(({ puzzle }) =>
      rules.identity ? rules.identity(startPuzzle(rules, puzzle)) : puzzle,
    );
    expect(new Set(identities).size).toBe(lines.length);
  });

  test('can each be won', () => {
    for (const { puzzle, par, solution, options } of dailies) {
      if (rules.kind === 'puzzle') {
        expect(checkSolution(rules, puzzle, solution, rules.metrics[0])).toMatchObject({
          status: 'solved',
          length: par,
        });
      } else {
        const isWonAt = (strength) =>
          playOut({ puzzle, rules: 1, options }, [strength]).match.states[0].ending === 'goal';
        expect([2, 3, 4].some(isWonAt), puzzle).toBe(true);
      }
    }
  });
});
