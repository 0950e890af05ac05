// The grids method sorts the tiles into two halves, then each half likewise, until a part is small enough to solve.
import type { Cell } from '../../../core/method.ts';
import { type Board, GAP, type Size } from '../board.ts';

const LARGEST_SOLVED_WHOLE = 5;
/** A smaller half has no room to turn tiles in. */
const SMALLEST_HALF = 2;

export interface Part extends Cell, Size {}

/** What a player is working on: sorting the tiles of `first` from the rest of `part` or, without one, solving `part`. */
export interface GridPhase {
  readonly part: Part;
  readonly first?: Part;
}

export const isIn = (part: Part, { x, y }: Cell): boolean =>
  x >= part.x && x < part.x + part.width && y >= part.y && y < part.y + part.height;

function halvesOf(part: Part): [Part, Part] {
  const [side, along] = part.height >= part.width ? (['height', 'y'] as const) : (['width', 'x'] as const);
  const length = Math.ceil(part[side] / 2);
  return [
    { ...part, [side]: length },
    { ...part, [along]: part[along] + length, [side]: part[side] - length },
  ];
}

function phasesIn(part: Part, isWhole: boolean): GridPhase[] {
  const longer = Math.max(part.width, part.height);
  if (longer < 2 * SMALLEST_HALF || (longer <= LARGEST_SOLVED_WHOLE && !isWhole)) return [{ part }];
  const halves = halvesOf(part);
  return [{ part, first: halves[0] }, ...halves.flatMap((half) => phasesIn(half, false))];
}

export const gridPhases = ({ width, height }: Size): GridPhase[] => phasesIn({ x: 0, y: 0, width, height }, true);

function isOver({ part, first }: GridPhase, { width, tiles }: Board): boolean {
  const placeOf = (cell: number): Cell => ({ x: cell % width, y: Math.floor(cell / width) });
  return tiles.every((tile, cell) => {
    if (tile === GAP || !isIn(first ?? part, placeOf(tile - 1))) return true;
    return first ? isIn(first, placeOf(cell)) : tile === cell + 1;
  });
}

/** The phase that follows `reached` on this board. It never goes back, since working on a half unsorts its edge. */
export function phaseAfter(phases: readonly GridPhase[], reached: number, board: Board): number {
  let phase = reached;
  while (phase < phases.length - 1 && isOver(phases[phase], board)) phase++;
  return phase;
}
