import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { staysItself } from './transform.ts';

const REVERT = trait('REVERT');

/** It notes origins from the start, since the rule may be made after the change that it undoes. */
export const revert: Plugin = {
  words: ['REVERT'],
  isWatchful: true,
  habits: { REVERT: { isFaceless: true } },
  replaced({ board }, ask, heirs) {
    const origins = new Map(board.memory.origins);
    for (const { source, piece } of heirs) {
      const origin = origins.get(source.rank) ?? source.kind;
      if (origin !== piece.kind) origins.set(piece.rank, origin);
    }
    ask.remember({ origins });
  },
  checks: {
    transform(view, ask) {
      for (const piece of view.all(REVERT)) {
        const origin = view.board.memory.origins.get(piece.rank);
        if (origin !== undefined && !staysItself(view, piece)) ask.replace(piece, [origin]);
      }
    },
  },
};
