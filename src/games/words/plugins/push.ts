import { bits } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const PUSH = bits('PUSH');

export const push: Plugin = {
  words: ['PUSH'],
  meet: (view, _mover, occupant) => (view.is(occupant, PUSH) ? Meeting.push : Meeting.pass),
};
