import type { Pack, PackLevel } from '../../../../core/pack.ts';
import { formatPosition, headersOf, parseLevel } from '../../../../games/words/notation.ts';

const identityOf = (puzzle: string): string => formatPosition(parseLevel(puzzle));

/** Whether two levels play alike, whatever their titles, and so share their plays and bests. */
export const isSamePuzzle = (one: string, other: string): boolean =>
  one === other || identityOf(one) === identityOf(other);

/** The ways to know a level again, the surest first. A pack from another program has no ids. */
const MARKS: readonly ((level: PackLevel) => string | undefined)[] = [
  ({ id }) => id,
  ({ puzzle }) => identityOf(puzzle),
  ({ puzzle }) => headersOf(puzzle).title,
];

/** For each level of `next`, the one of `before` that it was, if any. None is given twice. */
function formerLevels(before: Pack, next: Pack): (PackLevel | undefined)[] {
  const formers: (PackLevel | undefined)[] = next.levels.map(() => undefined);
  for (const markOf of MARKS) {
    const free = new Map(
      before.levels.filter((level) => !formers.includes(level)).map((level) => [markOf(level), level]),
    );
    free.delete(undefined);
    next.levels.forEach((level, at) => {
      if (formers[at]) return;
      const mark = markOf(level);
      formers[at] = free.get(mark);
      free.delete(mark);
    });
  }
  return formers;
}

export interface Changes {
  /** The text of each level that is in both, as it was and as it is. */
  readonly kept: readonly { readonly was: string; readonly is: string }[];
  readonly added: number;
  readonly changed: number;
  readonly removed: number;
}

export function changesBetween(before: Pack, next: Pack): Changes {
  const kept = formerLevels(before, next).flatMap((former, at) =>
    former ? { was: former.puzzle, is: next.levels[at].puzzle } : [],
  );
  return {
    kept,
    added: next.levels.length - kept.length,
    changed: kept.filter(({ was, is }) => was !== is).length,
    removed: before.levels.length - kept.length,
  };
}
