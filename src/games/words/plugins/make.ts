import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const MAKE = trait('MAKE');

export const make: Plugin = {
  words: ['MAKE'],
  habits: { MAKE: { isFaceless: true } },
  checks: {
    make(view, ask) {
      for (const piece of view.subjects(MAKE)) {
        const { granted, denied } = view.targets(piece, MAKE);
        for (const target of granted) {
          for (const kind of view.kindsFor(piece, target, denied)) ask.addIfMissing(piece, kind);
        }
      }
    },
  },
};
