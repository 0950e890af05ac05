import { BY_PLACE } from '../engine/habit.ts';
import { trait } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const STOP = trait('STOP');

export const stop: Plugin = {
  words: ['STOP'],
  habits: { STOP: { ...BY_PLACE, met: 'blocks', walker: 'solid' } },
  meet: (view, _mover, occupant) => (view.is(occupant, STOP) ? Meeting.block : Meeting.pass),
};
