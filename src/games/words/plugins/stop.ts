import { bits } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const STOP = bits('STOP');

export const stop: Plugin = {
  words: ['STOP'],
  meet: (view, _mover, occupant) => (view.is(occupant, STOP) ? Meeting.block : Meeting.pass),
};
