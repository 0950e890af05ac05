import { NOWHERE, type Piece } from '../../engine/board.ts';
import { TEXT } from '../../engine/lexicon.ts';
import { LOOSE } from './chart.ts';
import type { Haul } from './haul.ts';
import { type Outlook, Prospect } from './plan.ts';
import { pair } from './tally.ts';
import { type Glossary, lineThrough, targetOf } from './tiles.ts';

/** A tile that goes nowhere in particular is only being moved out of the way, for which this many more steps will do. */
const ASIDE = 3;

const hashOf = (pieces: readonly Piece[]): number => pieces.reduce((hash, { kind }) => pair(hash, kind), 0);

/** A hash of the line that a tile would join, if it is one that the plans for whole sentences leave out, or else 0. */
function jointLine(
  { view: { board } }: Outlook,
  { isJoint }: Glossary,
  tile: Piece,
  cell: number,
  direction: number,
): number {
  if (!board.hasWord(board.neighbour(cell, direction)) && !board.hasWord(board.neighbour(cell, direction ^ 2)))
    return 0;
  const line = lineThrough(board, cell, direction, tile);
  return line.length > 1 && [tile, ...line].some(({ kind }) => isJoint[kind]) ? hashOf(line) : 0;
}

/** Proposes the places worth pushing a load to, out of all that `haul` has found. `room` is the load's chart. */
export function proposeHauls(outlook: Outlook, glossary: Glossary, haul: Haul, load: Piece, room: Uint8Array): void {
  const { view, ground, propose } = outlook;
  const { board } = view;
  const { rank, kind } = load;
  const isTile = load.noun === TEXT;
  const mayAim = !isTile && glossary.hasFacing[kind];
  for (let index = 0; index < haul.size; index++) {
    const push = haul.pushes[index];
    const cell = push >> 2;
    const direction = push & 3;
    if (cell === load.cell) continue;
    if (room[cell] !== 0) {
      const isKnock = (room[cell] & LOOSE) !== 0;
      const sort = pair(hashOf(board.stacks[cell]), isKnock ? kind * 4 + direction : -load.noun);
      const prospect = !isKnock ? Prospect.site : ground[cell] === LOOSE ? Prospect.shove : Prospect.beyondReach;
      propose(prospect, sort, pair(pair(kind, -3), push), { deliveries: [{ rank, cell, direction }] });
      continue;
    }
    const target = mayAim ? targetOf(board, ground, cell, direction) : NOWHERE;
    if (target !== NOWHERE) {
      const aim = pair(pair(kind, -4), target * 4 + direction);
      propose(Prospect.beyondReach, aim, aim, { deliveries: [{ rank, cell, direction }] });
    }
    if (push !== haul.pushInto(cell)) continue;
    const line = isTile ? jointLine(outlook, glossary, load, cell, 0) + jointLine(outlook, glossary, load, cell, 3) : 0;
    let under = 0;
    for (const { noun } of board.stacks[cell]) if (glossary.isNamed[noun]) under = pair(under, noun);
    let prospect = Prospect.anywhere;
    if (ground[cell] !== 0) prospect = Prospect.beyondReach;
    else if (line !== 0) prospect = Prospect.line;
    else if (under !== 0 && (!isTile || view.book.hasConditions)) prospect = Prospect.onto;
    else if (isTile && haul.costs[push] > haul.costs[haul.pushes[0]] + ASIDE) continue;
    propose(prospect, pair(pair(kind, under + prospect), line), pair(kind, cell), { deliveries: [{ rank, cell }] });
  }
}
