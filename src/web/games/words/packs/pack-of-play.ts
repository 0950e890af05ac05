import type { PlayRecord } from '../../../../core/record.ts';
import { formatGrid, parseLevel } from '../../../../games/words/notation.ts';
import { routes } from '../../../platform/routes.ts';
import { isSamePuzzle } from './changes.ts';
import { packs } from './packs.ts';

/** The path that carries on with a play among the other levels of its pack, if it is of a pack on this device. */
export async function pathInPack({ id, puzzle, origin }: PlayRecord): Promise<string | undefined> {
  if (origin.kind !== 'custom') return undefined;
  // An update may have changed the level's title or its nudge.
  const grid = formatGrid(parseLevel(puzzle));
  for (const { key, value } of await packs.list()) {
    const index = value.levels.findIndex((level) => level.puzzle.endsWith(grid) && isSamePuzzle(level.puzzle, puzzle));
    if (index >= 0) return routes.game('words').to({ pack: key, number: String(index + 1), play: id });
  }
  return undefined;
}
