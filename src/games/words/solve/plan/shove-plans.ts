import { NOWHERE, type Piece } from '../../engine/board.ts';
import { TEXT, TRAITS } from '../../engine/lexicon.ts';
import type { View } from '../../engine/view.ts';
import { LOOSE, SITE, WALL } from './chart.ts';
import { givesWay } from './haul.ts';
import { type Outlook, Prospect } from './plan.ts';
import { pair } from './tally.ts';

function mayWin({ book, board }: View, { noun }: Piece): boolean {
  const { habits } = board.lexicon.version.controller;
  return book.traitsOf[noun].some((said) => habits[TRAITS[said]]?.wins);
}

/** One push, and then each length of push that moves a row of two or more. */
function proposeShoves(
  { view: { board }, ground, propose }: Outlook,
  cell: number,
  direction: number,
  load: Piece,
): void {
  const sort = pair(pair(load.kind, direction), -1);
  propose(Prospect.push, sort, pair(sort, load.cell), { cell, direction, steps: 1 });
  let [steps, length, standing] = [0, 1, cell];
  for (let end = board.neighbour(load.cell, direction); end !== NOWHERE; end = board.neighbour(end, direction)) {
    if (ground[end] & WALL) return;
    if (ground[end] & LOOSE) {
      length++;
      continue;
    }
    standing = board.neighbour(standing, direction);
    if (ground[standing] & SITE) return;
    const row = pair(sort, length);
    if (++steps > 1 && length > 1)
      propose(ground[end] & SITE ? Prospect.beyondReach : Prospect.shove, row, pair(row, end), {
        cell,
        direction,
        steps,
      });
  }
}

/** Proposes each step off clear ground, and what follows straight on. Returns the loose units met, nearest first. */
export function proposeSteps(outlook: Outlook): Piece[] {
  const { view, ground, reach, propose } = outlook;
  const { board, book } = view;
  const loads = new Set<Piece>();
  for (let index = 0; index < reach.size; index++) {
    const cell = reach.cells[index];
    for (let direction = 0; direction < 4; direction++) {
      const ahead = board.neighbour(cell, direction);
      if (ahead === NOWHERE || ground[ahead] === 0 || ground[ahead] & WALL) continue;
      const stack = board.stacks[ahead];
      if (ground[ahead] & LOOSE) {
        const load = stack.find(({ noun }) => noun === TEXT) ?? stack.find((piece) => view.isSolid(piece)) ?? stack[0];
        // A load with more to it, such as a key, may get past what blocks the walker.
        if (book.traitsOf[load.noun].length === 1 && !givesWay(board, ground, ahead, direction)) continue;
        loads.add(load);
        proposeShoves(outlook, cell, direction, load);
      } else {
        const sort = stack.reduce((hash, { noun }) => pair(hash, noun), -2);
        const prospect = stack.some((piece) => mayWin(view, piece)) ? Prospect.winning : Prospect.site;
        propose(prospect, sort, pair(sort, ahead), { cell, direction, steps: 1 });
      }
    }
  }
  return [...loads];
}
