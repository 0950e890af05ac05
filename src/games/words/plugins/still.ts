import { BY_PLACE, eachWith } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { LOCKS } from '../vocabulary.ts';

const STILL = trait('STILL');

const LOCKED = LOCKS.map(trait);
const WORDS = ['STILL', ...LOCKS] as const;

export const still: Plugin = {
  words: WORDS,
  habits: eachWith(WORDS, { ...BY_PLACE, met: 'nothing' }),
  holds: (view, piece, direction) =>
    view.is(piece, STILL) || (direction !== undefined && view.is(piece, LOCKED[direction])),
};
