import { bits } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const SWAP = bits('SWAP');

export const swap: Plugin = {
  words: ['SWAP'],
  meet: (view, mover, occupant, isLeading) =>
    view.is(occupant, SWAP) || (isLeading && view.is(mover, SWAP)) ? Meeting.swap : Meeting.pass,
};
