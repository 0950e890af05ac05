import { startPuzzle } from '../../../core/game.ts';
import { type Budget, MEGABYTE } from '../../../core/solver.ts';
import { words } from '../rules.ts';
import type { Scene } from '../scene.ts';

/** A clock that stands still, so that no result depends on the machine. */
export const AMPLE: Budget = { milliseconds: 1000, bytes: 1024 * MEGABYTE, now: () => 0 };

export const start = (puzzle: string): Scene => startPuzzle(words, puzzle);

/** Stops where play ends. */
export const play = (scene: Scene, moves: Iterable<string>): Scene =>
  [...moves].reduce((before, move) => (before.status === 'playing' ? words.apply(before, move).state : before), scene);

/** A level with `board` at its top left, and below it each of the comma-separated `laws` walled into a row. */
export function under(laws: string, board: string): string {
  const rows = [...board.split('/'), ...laws.split(', ').flatMap((law) => ['#', law])].map((row) => row.split(' '));
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill('#')].join(' ')).join('/');
}
