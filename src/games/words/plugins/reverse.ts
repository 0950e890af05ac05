import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const REVERSE = trait('REVERSE');

export const reverse: Plugin = {
  words: ['REVERSE'],
  habits: { REVERSE: { isFaceless: true, met: 'nothing' } },
  reverses: (view, piece) => view.count(piece, REVERSE) % 2 === 1,
};
