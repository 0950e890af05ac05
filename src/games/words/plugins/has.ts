import { INERT } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const HAS = trait('HAS');

export const has: Plugin = {
  words: ['HAS'],
  habits: { HAS: INERT },
  destroyed(view, ask, piece) {
    const { granted, denied } = view.targets(piece, HAS);
    for (const target of granted) for (const kind of view.kindsFor(piece, target, denied)) ask.add(piece, kind);
  },
};
