import { BY_PLACE, eachWith, INERT } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import type { Plugin, Test } from '../engine/plugin.ts';
import { POWEREDS, POWERS } from '../vocabulary.ts';

function poweredBy(power: number): Test {
  return (view, _piece, { negated }) => {
    const { rulesOnTrial } = view;
    // A rule cannot power itself, not even through another of its units.
    if (rulesOnTrial.indexOf(rulesOnTrial[rulesOnTrial.length - 1]) < rulesOnTrial.length - 1) return false;
    const sources = view.subjects(power);
    view.spend(1 + sources.length);
    return (view.is(view.level, power) || sources.some((source) => view.is(source, power))) !== negated;
  };
}

export const power: Plugin = {
  words: POWERS,
  habits: { ...eachWith(POWERS, INERT), ...eachWith(POWEREDS, BY_PLACE) },
  conditions: Object.fromEntries(POWEREDS.map((word, index) => [word, poweredBy(trait(POWERS[index]))])),
};
