import { NOWHERE, type Piece } from './board.ts';
import { DIRECTIONS, EMPTY, LEVEL } from './lexicon.ts';
import type { Test } from './plugin.ts';
import { isNamedBy, type Named } from './rule.ts';
import type { View } from './view.ts';

/** Whether each wanted noun can have a unit of its own: bipartite matching by augmenting paths. */
function canAssign(view: View, wanted: readonly Named[], present: readonly number[]): boolean {
  const holders: number[] = [];
  const assign = (want: number, tried: boolean[]): boolean => {
    view.spend(present.length);
    return present.some((noun, unit) => {
      if (tried[unit] || !isNamedBy(noun, wanted[want])) return false;
      tried[unit] = true;
      if (holders[unit] !== undefined && !assign(holders[unit], tried)) return false;
      holders[unit] = want;
      return true;
    });
  };
  return wanted.length <= present.length && wanted.every((_, want) => assign(want, []));
}

/** The noun of every other unit in these cells, with EMPTY for each cell that holds nothing. */
export function nounsIn({ board }: View, piece: Piece, cells: readonly number[]): number[] {
  const nouns: number[] = [];
  for (const cell of cells) {
    if (cell === NOWHERE) continue;
    if (board.stacks[cell].length === 0 && cell !== piece.cell) nouns.push(EMPTY);
    for (const other of board.stacks[cell]) if (other !== piece) nouns.push(other.noun);
  }
  return nouns;
}

export const sidesOf = ({ board }: View, { cell }: Piece): number[] =>
  DIRECTIONS.map((direction) => board.neighbour(cell, direction));

/** The noun of every unit, and of every cell that holds nothing. */
export const everyNoun = (view: View): number[] =>
  nounsIn(
    view,
    view.level,
    view.board.scene.cells.flatMap((stack, cell) => (stack ? cell : [])),
  );

type Look = (view: View, piece: Piece) => number[];

const isLevel = ({ noun, negated }: Named): boolean => noun === LEVEL && !negated;

/**
 * A condition that needs a unit for each of its nouns, among those that `look` finds. The level itself is always found,
 * once. It has no cell to look from, so it meets the condition only if there is a `lookAsLevel`.
 */
export function finding(look: Look, lookAsLevel?: Look): Test {
  return (view, piece, { nouns, negated }) => {
    const present = piece === view.level ? lookAsLevel?.(view, piece) : look(view, piece);
    if (!present) return negated;
    view.spend(1 + present.length);
    if (nouns.some(isLevel)) present.push(LEVEL);
    return canAssign(view, nouns, present) !== negated;
  };
}
