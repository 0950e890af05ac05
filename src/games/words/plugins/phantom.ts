import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const PHANTOM = trait('PHANTOM');

export const phantom: Plugin = {
  words: ['PHANTOM'],
  habits: { PHANTOM: { isFaceless: true, met: 'nothing' } },
  drifts: (view, piece) => view.is(piece, PHANTOM),
};
