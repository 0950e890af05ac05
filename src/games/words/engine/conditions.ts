import { type Board, NOWHERE, type Piece } from './board.ts';
import { answersTo, EMPTY } from './lexicon.ts';
import type { Requirement } from './rulebook.ts';

type Spend = (effort: number) => void;

function cellsInReach(board: Board, { cell, facing }: Piece, relation: Requirement['relation']): number[] {
  if (relation === 'FACING') return [board.neighbour(cell, facing)].filter((ahead) => ahead !== NOWHERE);
  if (relation !== 'NEAR') return [cell];
  const { width, height, cells } = board.scene;
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const block: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (cells[row * width + column]) block.push(row * width + column);
    }
  }
  return block;
}

/** The noun of every other unit in reach, with EMPTY for each cell that holds nothing. */
function nounsInReach(board: Board, piece: Piece, relation: Requirement['relation']): number[] {
  const nouns: number[] = [];
  for (const cell of cellsInReach(board, piece, relation)) {
    if (board.stacks[cell].length === 0 && cell !== piece.cell) nouns.push(EMPTY);
    for (const other of board.stacks[cell]) if (other !== piece) nouns.push(other.noun);
  }
  return nouns;
}

/** Whether each wanted noun can have a unit of its own: bipartite matching by augmenting paths. */
function canAssign(wanted: Requirement['nouns'], present: readonly number[], spend: Spend): boolean {
  const holders: number[] = [];
  const assign = (want: number, tried: boolean[]): boolean => {
    spend(present.length);
    return present.some((noun, unit) => {
      if (tried[unit] || !answersTo(noun, wanted[want].noun, wanted[want].negated)) return false;
      tried[unit] = true;
      if (holders[unit] !== undefined && !assign(holders[unit], tried)) return false;
      holders[unit] = want;
      return true;
    });
  };
  return wanted.length <= present.length && wanted.every((_, want) => assign(want, []));
}

export function meets(board: Board, piece: Piece, requirement: Requirement, spend: Spend): boolean {
  const { relation, negated, nouns, facings } = requirement;
  const present = nounsInReach(board, piece, relation);
  spend(1 + present.length);
  if (relation === 'LONELY') return (present.length === 0) !== negated;
  const facesRightWay = facings.every((wanted) => (piece.facing === wanted.facing) !== wanted.negated);
  return (facesRightWay && canAssign(nouns, present, spend)) !== negated;
}
