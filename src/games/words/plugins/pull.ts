import { NOWHERE } from '../engine/board.ts';
import { trait } from '../engine/lexicon.ts';
import { Meeting, type Plugin } from '../engine/plugin.ts';

const PULL = trait('PULL');

export const pull: Plugin = {
  words: ['PULL'],
  habits: { PULL: { isFaceless: true, met: 'follows' } },
  meet: (view, _mover, occupant) => (view.is(occupant, PULL) ? Meeting.block : Meeting.pass),
  moved(view, piece, direction) {
    const behind = view.board.neighbour(piece.cell, direction ^ 2);
    return behind === NOWHERE ? [] : view.at(behind).filter((other) => view.is(other, PULL));
  },
};
