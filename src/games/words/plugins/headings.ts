import { bits } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { HEADINGS } from '../vocabulary.ts';

const BY_DIRECTION = HEADINGS.map((word) => bits(word));

/** Of several headings the last holds: down beats left beats up beats right. */
export const headings: Plugin = {
  words: HEADINGS,
  start(view, ask) {
    for (const piece of BY_DIRECTION.flatMap((heading) => view.all(heading))) {
      ask.face(
        piece,
        BY_DIRECTION.findLastIndex((heading) => view.is(piece, heading)),
      );
    }
  },
};
