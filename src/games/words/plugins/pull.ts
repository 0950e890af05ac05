import { NOWHERE } from '../engine/board.ts';
import { bits } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const PULL = bits('PULL');

export const pull: Plugin = {
  words: ['PULL'],
  meet: (view, _mover, occupant) => (view.is(occupant, PULL) ? Meeting.block : Meeting.pass),
  moved(view, piece, direction) {
    const behind = view.board.neighbour(piece.cell, direction ^ 2);
    return behind === NOWHERE ? [] : view.at(behind).filter((other) => view.is(other, PULL));
  },
};
