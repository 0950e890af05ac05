import { INERT } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const SAFE = trait('SAFE');

export const safe: Plugin = {
  words: ['SAFE'],
  habits: { SAFE: INERT },
  shields: (view, piece) => view.is(piece, SAFE),
};
