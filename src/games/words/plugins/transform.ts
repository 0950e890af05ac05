import type { Piece } from '../engine/board.ts';
import { BY_PLACE } from '../engine/habit.ts';
import { ALL, trait } from '../engine/lexicon.ts';
import type { Plugin, Requests } from '../engine/plugin.ts';
import type { Targets, View } from '../engine/view.ts';

const IS = trait('IS');
const REVERT = trait('REVERT');

/** Whether X IS X holds for a unit, or it came to be only in this turn. */
export const staysItself = (view: View, piece: Piece): boolean =>
  view.board.isNew(piece) || view.targets(piece, IS).granted.includes(piece.noun);

/** Whether anything but REVERT may transform a unit. */
export const mayChange = (view: View, piece: Piece): boolean => !view.is(piece, REVERT) && !staysItself(view, piece);

/** Turns a unit into its targets. With ALL among them it stays, and the other kinds join it. */
export function turnInto(view: View, ask: Requests, piece: Piece, { granted, denied }: Targets): void {
  const named = granted.filter((target) => target !== ALL);
  const kinds = named.flatMap((target) => view.kindsFor(piece, target, denied));
  const isAll = granted.includes(ALL);
  if (denied.includes(piece.noun) || (named.length > 0 && !isAll)) ask.replace(piece, kinds);
  else for (const kind of kinds) ask.add(piece, kind);
  if (isAll) for (const kind of view.kindsFor(piece, ALL, [...denied, ...named])) ask.addIfMissing(piece, kind);
}

/** A target counts once, however often it is said. */
export const transform1: Plugin = {
  words: ['IS'],
  habits: { IS: BY_PLACE },
  checks: {
    transform(view, ask) {
      for (const piece of view.subjects(IS)) {
        const { granted, denied } = view.targets(piece, IS);
        if (!granted.includes(piece.noun)) turnInto(view, ask, piece, { granted: [...new Set(granted)], denied });
      }
    },
  },
};

export const transform2: Plugin = {
  ...transform1,
  checks: {
    transform(view, ask) {
      for (const piece of view.subjects(IS))
        if (mayChange(view, piece)) turnInto(view, ask, piece, view.targets(piece, IS));
    },
  },
};
