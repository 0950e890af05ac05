import type { VersusRules } from '../../core/game.ts';
import { garbageMove } from './garbage.ts';
import { handlingMove } from './handling-move.ts';
import { releasesOf } from './keys.ts';
import { ATTACK_RULES, resolveOptions } from './options.ts';
import { blocks } from './rules.ts';
import type { BlocksEvent, BlocksState } from './state.ts';

/** Versus sends garbage until one is out. Duel is two classic games side by side, for the higher score. */
export const versus: VersusRules<BlocksState, BlocksEvent> = {
  ...blocks,
  houseRules(wanted) {
    const options = Object.entries(resolveOptions({ ...wanted, mode: 'versus' }));
    return Object.fromEntries(options.filter(([name]) => ATTACK_RULES.some((rule) => rule === name)));
  },
  optionsOf: (mode, houseRules) => resolveOptions({ ...houseRules, mode }),
  isKnockout: ({ mode }) => mode === 'versus',
  figure: ({ options, totals }) => (options.mode === 'versus' ? totals.attack : totals.score),
  clock: ({ time }) => time,
  opening: (handling) => handlingMove(resolveOptions(handling)),
  releases: releasesOf,
  isPlayers: (move, isOpening) => /^[+-]/.test(move) || (isOpening && move.startsWith('handling:')),
  attacks: ({ state, events }, secret) =>
    events.flatMap((event) =>
      event.type === 'attacked' && event.sent > 0 ? garbageMove(event.sent, secret.below(state.options.width)) : [],
    ),
  endings: { resign: 'resign', win: 'win' },
};
