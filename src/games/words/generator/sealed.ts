import { NOWHERE } from '../engine/board.ts';
import { Engine } from '../engine/engine.ts';
import { bits, EMPTY } from '../engine/lexicon.ts';
import type { Scene } from '../scene.ts';

const YOU = bits('YOU');
const WIN = bits('WIN');
const MELT = bits('MELT');
const HOT = bits('HOT');
const LOCKS = bits('OPEN', 'SHUT');
const BARS = bits('STOP', 'DEFEAT');
const MOVABLE = YOU | bits('PUSH');
/** The traits whose effects the argument below covers. */
const UNDERSTOOD = MOVABLE | WIN | MELT | HOT | LOCKS | BARS | bits('FLOAT');

/**
 * Whether it is certain that the level cannot be won while its rules stay as they are. It floods from YOU through
 * everything but barriers that nothing can shift, open or melt, and must not come to a WIN that stays where it is.
 */
export function needsRuleChange(scene: Scene): boolean {
  const { board, view } = new Engine(scene);
  const { possible, traits, hasConditions } = view.book;
  if ((traits & WIN) === 0) return true;
  if (hasConditions || traits & ~UNDERSTOOD || possible[EMPTY] !== 0) return false;
  const yous = view.all(YOU);
  const isMovable = (noun: number): boolean => (possible[noun] & MOVABLE) !== 0;
  if (view.all(WIN).some(({ noun }) => isMovable(noun)) || yous.some((you) => view.is(you, bits('FLOAT'))))
    return false;

  const bars = BARS | (yous.every((you) => view.is(you, MELT)) ? HOT : 0);
  const canUnlock = (traits & LOCKS) === LOCKS && view.subjects(LOCKS).some(({ noun }) => isMovable(noun));
  const frail = MOVABLE | MELT | bits('FLOAT') | (canUnlock ? LOCKS : 0);
  const isBarrier = (cell: number): boolean =>
    board.stacks[cell].length === 1 &&
    board.stacks[cell].some(
      ({ noun }) => possible[noun] & bars && !(possible[noun] & frail) && (possible[noun] & LOCKS) !== LOCKS,
    );
  const reached = new Set(yous.map(({ cell }) => cell));
  for (const cell of reached) {
    for (let direction = 0; direction < 4; direction++) {
      const next = board.neighbour(cell, direction);
      if (next !== NOWHERE && !isBarrier(next)) reached.add(next);
    }
  }
  return !view.all(WIN).some(({ cell }) => reached.has(cell));
}
