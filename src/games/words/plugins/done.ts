import type { Piece } from '../engine/board.ts';
import { BY_PLACE } from '../engine/habit.ts';
import { ALL, trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import type { Rule } from '../engine/rule.ts';

const DONE = trait('DONE');

const isAboutAll = (rule: Rule): boolean =>
  rule.trait === DONE && !rule.negated && rule.subject.noun === ALL && !rule.subject.negated;

/** ALL IS DONE wins, if it takes every object and there is one. */
export const done: Plugin = {
  words: ['DONE'],
  habits: { DONE: { ...BY_PLACE, wins: true } },
  checks: {
    done(view, ask) {
      for (const piece of view.all(DONE)) ask.erase(piece, 'done');
      const objects = view.board.lexicon.ordinaryNouns.flatMap((noun) => view.unitsOf(noun));
      const isTakenWithAll = (piece: Piece): boolean =>
        ask.isDoomed(piece) && view.book.rules[piece.noun].some(isAboutAll);
      if (objects.length > 0 && objects.every(isTakenWithAll)) ask.win();
    },
  },
};
