import { NOWHERE, type Piece } from '../engine/board.ts';
import { finding, sidesOf } from '../engine/conditions.ts';
import type { Plugin } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';

function onlookers(view: View, piece: Piece): number[] {
  return sidesOf(view, piece).flatMap((cell, direction) =>
    cell === NOWHERE ? [] : view.at(cell).flatMap(({ noun, facing }) => (facing === (direction ^ 2) ? noun : [])),
  );
}

export const facedBy: Plugin = { words: ['FACEDBY'], conditions: { FACEDBY: finding(onlookers) } };
