import { ALL, bits } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const IS = bits('IS');

export const transform: Plugin = {
  words: ['IS'],
  checks: {
    transform(view, ask) {
      for (const piece of view.subjects(IS)) {
        const { granted, denied } = view.targets(piece, IS);
        if (granted.includes(piece.noun)) continue;
        const named = granted.filter((target, index) => target !== ALL && target !== granted[index - 1]);
        const kinds = named.flatMap((target) => view.kindsFor(piece, target, denied));
        const isAll = granted.includes(ALL);
        if (denied.includes(piece.noun) || (named.length > 0 && !isAll)) ask.replace(piece, kinds);
        else for (const kind of kinds) ask.add(piece, kind);
        if (isAll) for (const kind of view.kindsFor(piece, ALL, [...denied, ...named])) ask.addIfMissing(piece, kind);
      }
    },
  },
};
