import type { Piece } from '../engine/board.ts';
import { trait } from '../engine/lexicon.ts';
import type { Gait, Mover, Plugin, Requests } from '../engine/plugin.ts';
import type { View } from '../engine/view.ts';

const SHIFT = trait('SHIFT');

const RIDING: Gait = { isCarried: true };

/** The units that touch a belt, oldest first. The oldest belt decides for each. */
function riders1(view: View): Mover[] {
  const found = new Map<Piece, Mover>();
  for (const belt of view.all(SHIFT)) {
    for (const piece of view.touching(belt)) {
      if (!found.has(piece))
        found.set(piece, { piece, direction: belt.facing, steps: view.count(belt, SHIFT), gait: RIDING });
    }
  }
  return [...found.values()].sort((a, b) => a.piece.rank - b.piece.rank);
}

/** The first belt gives the way, and every belt adds its steps. */
function riders2(view: View, belts: readonly Piece[]): Mover[] {
  const found = new Map<Piece, Mover>();
  for (const belt of belts) {
    for (const piece of view.touching(belt)) {
      const before = found.get(piece);
      const direction = before?.direction ?? (belt === view.level ? view.board.memory.facing : belt.facing);
      const steps = (before?.steps ?? 0) + view.count(belt, SHIFT);
      if (!view.isHeld(piece, direction)) found.set(piece, { piece, direction, steps, gait: RIDING });
    }
  }
  return [...found.values()];
}

function align(ask: Requests, riders: readonly Mover[]): void {
  for (const { piece, direction } of riders) ask.face(piece, direction);
}

export const shift1: Plugin = {
  words: ['SHIFT'],
  habits: { SHIFT: { met: 'carries' } },
  movers: { shift: riders1 },
  checks: { align: (view, ask) => align(ask, riders1(view)) },
};

export const shift2: Plugin = {
  ...shift1,
  movers: {
    shift: (view) =>
      riders2(view, view.is(view.level, SHIFT) ? [...view.movers(SHIFT), view.level] : view.movers(SHIFT)),
  },
  checks: { align: (view, ask) => align(ask, riders2(view, view.movers(SHIFT))) },
};
