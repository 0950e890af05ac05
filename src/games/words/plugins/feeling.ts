import type { Piece } from '../engine/board.ts';
import { BY_PLACE } from '../engine/habit.ts';
import { TRAITS } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import type { Requirement, Rule } from '../engine/rule.ts';
import type { View } from '../engine/view.ts';

function feels(view: View, piece: Piece, { trait: felt, negated }: Requirement['traits'][number]): boolean {
  if (!negated) return view.is(piece, felt);
  const { classOf } = view.board.lexicon.version.vocabulary;
  return view.book.traitsOf[piece.noun].some(
    (other) => other !== felt && classOf(TRAITS[other]) === 'property' && view.is(piece, other),
  );
}

const deniesWhatItFeels = (rule: Rule): boolean =>
  rule.negated &&
  rule.requirements.some(
    ({ word, negated, traits }) =>
      word === 'FEELING' && !negated && traits.some((felt) => felt.trait === rule.trait && !felt.negated),
  );

export const feeling: Plugin = {
  words: ['FEELING'],
  habits: { FEELING: BY_PLACE },
  conditions: {
    FEELING(view, piece, { traits, negated }) {
      view.spend(view.book.rules[piece.noun].length);
      return traits.every((wanted) => feels(view, piece, wanted)) !== negated;
    },
  },
  rewrites: {
    paradox(draft) {
      draft.isParadox ||= draft.rules.some((rules) => rules.some(deniesWhatItFeels));
    },
  },
};
