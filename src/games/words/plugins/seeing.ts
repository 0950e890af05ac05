import { NOWHERE, type Piece } from '../engine/board.ts';
import { finding } from '../engine/conditions.ts';
import { EMPTY, trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';

const HIDE = trait('HIDE');

function inSight(view: View, { cell: from, facing }: Piece): number[] {
  const { board } = view;
  const seen: number[] = [];
  for (let cell = board.neighbour(from, facing); cell !== NOWHERE; cell = board.neighbour(cell, facing)) {
    const shown = view.at(cell).filter((other) => !view.is(other, HIDE));
    if (view.at(cell).length === 0) seen.push(EMPTY);
    seen.push(...shown.map(({ noun }) => noun));
    if (shown.some((other) => view.isSolid(other) && !view.isDrifting(other))) break;
  }
  return seen;
}

export const seeing: Plugin = { words: ['SEEING'], conditions: { SEEING: finding(inSight) } };
