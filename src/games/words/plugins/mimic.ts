import { INERT } from '../engine/habit.ts';
import { ALL, GROUP_NOUNS, trait } from '../engine/lexicon.ts';
import type { Draft, Plugin } from '../engine/plugin.ts';
import { isUnconditional, type Rule } from '../engine/rule.ts';
import { GROUPS } from '../vocabulary.ts';

const MIMIC = trait('MIMIC');

/** The nouns whose rules a MIMIC rule copies. For a group, those are its members. */
function modelsOf({ lexicon, rules }: Draft, { target }: Rule): readonly number[] {
  if (target === ALL) return lexicon.ordinaryNouns;
  if (!GROUP_NOUNS.includes(target)) return [target];
  const group = trait(GROUPS[GROUP_NOUNS.indexOf(target)]);
  return rules.flatMap((own, noun) => (own.some((rule) => rule.trait === group && !rule.negated) ? noun : []));
}

function copiesFor(draft: Draft, noun: number): Rule[] {
  const mimicries = draft.rules[noun].filter((rule) => rule.trait === MIMIC);
  const denied = mimicries
    .filter((rule) => rule.negated && isUnconditional(rule))
    .flatMap((rule) => modelsOf(draft, rule));
  return mimicries
    .filter((mimicry) => !mimicry.negated)
    .flatMap((mimicry) =>
      modelsOf(draft, mimicry)
        .filter((model) => model !== noun && !denied.includes(model))
        .flatMap((model) => draft.rules[model].filter((rule) => rule.trait !== MIMIC))
        .map((rule) => {
          draft.countCopy();
          return { ...rule, subject: mimicry.subject, requirements: [...mimicry.requirements, ...rule.requirements] };
        }),
    );
}

export const mimic: Plugin = {
  words: ['MIMIC'],
  habits: { MIMIC: INERT },
  rewrites: {
    mimic(draft) {
      // All copies are made before any is added, so none is copied again.
      const copies = draft.rules.map((_, noun) => copiesFor(draft, noun));
      for (const [noun, added] of copies.entries()) draft.rules[noun].push(...added);
    },
  },
};
