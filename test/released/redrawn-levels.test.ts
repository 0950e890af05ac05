// Plays made on the boards that release 0.1.0 gave these levels still count, wherever a level's plays are read.
import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { earlierLayoutOf } from '../../src/core/layouts.ts';
import { createRecord } from '../../src/core/record.ts';
import { summarize } from '../../src/core/replay.ts';
import { findLevel, levels } from '../../src/games/words/levels/index.ts';
import { words } from '../../src/games/words/rules.ts';
import { byLevel } from '../../src/web/coach/level-category.ts';
import { builtIn } from '../../src/web/games/words/built-in.ts';
import { loadClimb } from '../../src/web/levels/use-standings.ts';
import { ladderOf, prizesOf } from '../../src/web/pages/home/progress.ts';
import { database } from '../../src/web/storage/database.ts';
import { randomId } from '../../src/web/storage/id.ts';
import { savePlay } from '../../src/web/storage/records.ts';
import released from './redrawn-levels-0.1.0.json' with { type: 'json' };

vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('history', { replaceState() {} });
  vi.stubGlobal('location', new URL('http://localhost/'));
});

let clock = 0;

async function played(puzzle, moves, origin) {
  const begun = createRecord(words, { puzzle, origin }, { id: randomId(), startedAt: ++clock });
  const record = { ...begun, logs: [[...moves].map((move, time) => [time, move])] };
  const summary = summarize(words, record);
  await savePlay({ record, summary });
  return summary;
}

beforeEach(async () => {
  const connection = await database();
  await Promise.all([connection.clear('records'), connection.clear('summaries')]);
});

test('the levels with an earlier board are these', () => {
  expect(levels.flatMap(({ slug, earlier }) => (earlier ? slug : [])).sort()).toEqual(Object.keys(released));
});

describe.each(Object.entries(released))('%s', (slug, puzzle) => {
  const level = findLevel(slug);
  const origin = { kind: 'level', slug };
  const { solution, par } = earlierLayoutOf(level, { identity: puzzle });
  const standing = async () => (await loadClimb(builtIn)).standingOf(level);
  const opened = async () => (await builtIn.sourceFor({ level: slug })).puzzle;

  test('keeps its gold in the list, History and the collection, and opens on the new board', async () => {
    const win = await played(puzzle, solution, origin);
    expect(await standing()).toEqual({ completed: true, earlierMedal: 'gold', inProgress: false });
    expect(byLevel(builtIn)(win)).toMatchObject({ key: slug, par });
    const outline = ladderOf({ levels, metric: 'moves', lessons: [] });
    expect(prizesOf(outline, [win])).toMatchObject([{ award: 'gold', isLevel: true }]);
    expect(await opened()).toBe(level.puzzle);
  });

  test('carries on with an unfinished play, until the new board is played', async () => {
    const left = await played(puzzle, solution.slice(0, 3), origin);
    expect(await standing()).toMatchObject({ completed: false, inProgress: true });
    expect((await builtIn.sourceFor({ level: slug })).holds(left)).toBe(true);
    await played(level.puzzle, level.solution, origin);
    expect(await standing()).toMatchObject({ best: level.par, inProgress: false });
    expect(await opened()).toBe(level.puzzle);
  });

  test('is still the level when its old board comes by a link', async () => {
    expect(builtIn.of(await played(puzzle, solution, { kind: 'custom' }))).toBe(level);
  });
});
