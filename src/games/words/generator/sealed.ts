import { NOWHERE, type Piece } from '../engine/board.ts';
import { Engine } from '../engine/engine.ts';
import { TRAITS, type Trait, trait } from '../engine/lexicon.ts';
import type { Scene } from '../scene.ts';

const LOCKS: readonly Trait[] = ['OPEN', 'SHUT'];
const BARS: readonly Trait[] = ['STOP', 'DEFEAT'];
const MOVABLE: readonly Trait[] = ['YOU', 'PUSH'];
/** The traits whose effects the argument below covers. */
const UNDERSTOOD: readonly Trait[] = [...MOVABLE, ...LOCKS, ...BARS, 'WIN', 'MELT', 'HOT', 'FLOAT'];

/**
 * Whether it is certain that the level cannot be won while its rules stay as they are. It floods from YOU through
 * everything but barriers that nothing can shift, open or melt, and must not come to a WIN that stays where it is.
 */
export function needsRuleChange(scene: Scene): boolean {
  const { board, view } = new Engine(scene);
  const { book } = view;
  const isSaid = (word: Trait): boolean => book.has(trait(word));
  const all = (word: Trait): readonly Piece[] => view.all(trait(word));
  const isAny = ({ noun }: Piece, words: readonly Trait[]): boolean =>
    words.some((word) => book.may(noun, trait(word)));
  if (!isSaid('WIN')) return true;
  if (book.hasConditions || book.speaksOfEmpty || TRAITS.some((word) => isSaid(word) && !UNDERSTOOD.includes(word)))
    return false;
  const yous = all('YOU');
  if (all('WIN').some((goal) => isAny(goal, MOVABLE)) || yous.some((you) => isAny(you, ['FLOAT']))) return false;

  const bars: readonly Trait[] = yous.every((you) => isAny(you, ['MELT'])) ? [...BARS, 'HOT'] : BARS;
  const canUnlock = LOCKS.every(isSaid) && LOCKS.flatMap(all).some((lock) => isAny(lock, MOVABLE));
  const frail: readonly Trait[] = [...MOVABLE, 'MELT', 'FLOAT', ...(canUnlock ? LOCKS : [])];
  const isBarrier = (cell: number): boolean =>
    board.stacks[cell].length === 1 &&
    board.stacks[cell].some(
      (piece) => isAny(piece, bars) && !isAny(piece, frail) && !LOCKS.every((lock) => isAny(piece, [lock])),
    );
  const reached = new Set(yous.map(({ cell }) => cell));
  for (const cell of reached) {
    for (let direction = 0; direction < 4; direction++) {
      const next = board.neighbour(cell, direction);
      if (next !== NOWHERE && !isBarrier(next)) reached.add(next);
    }
  }
  return !all('WIN').some(({ cell }) => reached.has(cell));
}
