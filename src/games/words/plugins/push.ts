import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const PUSH = trait('PUSH');

export const push: Plugin = {
  words: ['PUSH'],
  habits: { PUSH: { ...BY_PLACE, met: 'pushed', walker: 'solid' } },
  meet: (view, _mover, occupant) => (view.is(occupant, PUSH) ? Meeting.push : Meeting.pass),
};
