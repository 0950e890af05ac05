import { Random } from '../../../core/random.ts';
import { swapHold } from '../deal.ts';
import type { Key } from '../keys.ts';
import type { Mode } from '../options.ts';
import { aimOf } from '../options.ts';
import { cellsOf, type Piece } from '../pieces.ts';
import { type BlocksState, isLive, type LiveState, rulesOf } from '../state.ts';
import { findRoutes } from './routes.ts';
import { type Landing, Search } from './search.ts';
import { STRONGEST, type Strength, strengthOf } from './strengths.ts';
import { ATTACKING, CLEARING } from './weights.ts';

/** Where the bot would lock the next piece, and how to get it there. */
export interface Choice extends Landing {
  readonly piece: Piece;
  /** Whether hold comes first, so that `kind` is not the piece now in play. */
  readonly hold: boolean;
  /** From where the piece is now: any `hold` first and `hard` last. A `soft` goes down to the stack. */
  readonly keys: readonly Key[];
}

/** In the other modes a line is a line, however it is cleared. */
const REWARDS_HARD_CLEARS: readonly Mode[] = ['marathon', 'ultra', 'practice', 'versus'];

export const searchFrom = (state: LiveState, { attacks }: Strength): Search =>
  new Search(state, attacks && REWARDS_HARD_CLEARS.includes(aimOf(state.options)) ? ATTACKING : CLEARING);

function choicesFor(state: BlocksState, hold: boolean): Choice[] {
  if (!isLive(state)) return [];
  const { turns, bonuses } = rulesOf(state);
  const routes = findRoutes(state.field, state.piece, { kicks: state.options.kicks, turns }, 'toStack');
  return routes.map(({ piece, spin, keys }) => ({
    kind: piece.kind,
    cells: cellsOf(piece),
    spin: bonuses ? spin : 'none',
    piece,
    hold,
    keys: hold ? ['hold', ...keys, 'hard'] : [...keys, 'hard'],
  }));
}

/** The same state and strength always give the same choice. */
export function choose(state: LiveState, strength: Strength): Choice {
  const inPlay = choicesFor(state, false);
  const choices = strength.tricks
    ? [...inPlay, ...(state.canHold ? choicesFor(swapHold({ ...state, primed: [] }, []), true) : [])]
    : inPlay.filter(({ keys }) => !keys.includes('soft'));
  const random = Random.fromSeed(`${state.random}/${state.totals.pieces}`);
  const { first } = searchFrom(state, strength).best(choices, strength, () => random.below(strength.error + 1));
  return choices[first];
}

/** The strongest bot's choice, or null when no piece is in play. */
export const hint = (state: BlocksState): Choice | null =>
  isLive(state) ? choose(state, strengthOf(STRONGEST)) : null;
