import { INERT } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { feeling, isUnconditional } from '../engine/rule.ts';

const BROKEN = trait('BROKEN');

const WHOLE = feeling(BROKEN, true);

/** Every other rule of a noun that may be BROKEN takes the condition that it is not. */
export const broken: Plugin = {
  words: ['BROKEN'],
  habits: { BROKEN: INERT },
  rewrites: {
    broken({ rules }) {
      rules.forEach((own, noun) => {
        const breaking = own.filter((rule) => rule.trait === BROKEN);
        if (breaking.every((rule) => rule.negated)) return;
        const isCertain = breaking.some(isUnconditional) && !breaking.some((rule) => rule.negated);
        const others = isCertain ? [] : own.filter((rule) => rule.trait !== BROKEN);
        rules[noun] = [
          ...breaking,
          ...others.map((rule) => ({ ...rule, requirements: [WHOLE, ...rule.requirements] })),
        ];
      });
    },
  },
};
