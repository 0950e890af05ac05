import type { Piece } from '../engine/board.ts';
import { BY_PLACE } from '../engine/habit.ts';
import { TEXT, trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';
import { mayChange } from './transform.ts';

const IS = trait('IS');
const WRITE = trait('WRITE');

/** The tiles that a unit writes. X IS NOT TEXT forbids them. */
export const writtenBy = (view: View, piece: Piece): readonly number[] =>
  view.targets(piece, IS).denied.includes(TEXT) ? [] : view.targets(piece, WRITE).granted;

export const write: Plugin = {
  words: ['WRITE'],
  habits: { WRITE: BY_PLACE },
  checks: {
    transform(view, ask) {
      for (const piece of view.subjects(WRITE)) {
        const tiles = writtenBy(view, piece);
        if (tiles.length > 0 && mayChange(view, piece)) ask.replace(piece, tiles);
      }
    },
  },
};
