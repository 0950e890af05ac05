import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const SLEEP = trait('SLEEP');

export const sleep: Plugin = {
  words: ['SLEEP'],
  habits: { SLEEP: { ...BY_PLACE, met: 'nothing' } },
  rests: (view, piece) => view.is(piece, SLEEP),
};
