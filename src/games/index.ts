import type { GameEntry } from '../core/game.ts';
import { excerpt } from '../core/problem.ts';
import { problems } from '../core/problems.ts';

/** The one list of games. */
export const games: readonly GameEntry[] = [
  // klotski
  // slide
  // words
  // blocks
];

export function findGame(id: string): GameEntry {
  const game = games.find((entry) => entry.id === id);
  if (!game) throw problems.unknownGame({ game: excerpt(id) });
  return game;
}
