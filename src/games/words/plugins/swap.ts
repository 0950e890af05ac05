import { trait } from '../engine/lexicon.ts';
import { type Drive, Meeting, type Plugin } from '../engine/plugin.ts';

const SWAP = trait('SWAP');

/** `drives` are the ways of moving in which a SWAP unit sends back what it meets. */
const swapping = (drives: readonly Drive[]): Plugin => ({
  words: ['SWAP'],
  habits: { SWAP: { isFaceless: true, met: 'yields' } },
  meet(view, mover, occupant, drive, direction) {
    const swaps = view.is(occupant, SWAP) || (view.is(mover, SWAP) && drives.includes(drive));
    return swaps && drive !== 'falls' && !view.isHeld(occupant, direction ^ 2) ? Meeting.swap : Meeting.pass;
  },
});

export const swap1 = swapping(['leads']);
export const swap2 = swapping(['leads', 'pulled']);
