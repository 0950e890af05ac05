import type { Piece } from '../engine/board.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';

const TELE = trait('TELE');

export const tele: Plugin = {
  words: ['TELE'],
  habits: { TELE: { isFaceless: true, met: 'acts' } },
  checks: {
    tele(view, ask) {
      const pads = view.all(TELE);
      const sent = new Set<Piece>();
      for (const pad of pads) {
        const travellers = view.touching(pad).filter((piece) => piece.noun !== pad.noun && !sent.has(piece));
        if (travellers.length === 0) continue;
        const ring = pads.filter((other) => other.noun === pad.noun);
        const exit = ring[(ring.indexOf(pad) + 1) % ring.length];
        if (exit === pad) continue;
        for (const piece of travellers) {
          sent.add(piece);
          ask.teleport(piece, exit.cell);
        }
      }
    },
  },
};
