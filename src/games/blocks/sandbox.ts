import { swapHold } from './deal.ts';
import { fits } from './field.ts';
import type { Placement } from './kernel/placement.ts';
import { hardDrop } from './lock.ts';
import { type BlocksOptions, resolveOptions } from './options.ts';
import type { Piece } from './pieces.ts';
import { type BlocksEvent, type BlocksState, type Cleared, isLive, type LiveState, rulesOf } from './state.ts';
import { setFalling } from './steer.ts';

/**
 * A copy of a modern game's position, to try things in: a Practice with no gravity and no goal, in which the piece in
 * play is back where it entered. Garbage that waits can be cancelled, but never rises.
 */
export function sandboxOf(state: LiveState, handling: Partial<BlocksOptions> = {}): LiveState {
  const { kicks, queue, spins, surge, attack } = state.options;
  const options = resolveOptions({
    ...handling,
    mode: 'practice',
    kicks,
    queue,
    spins,
    surge,
    attack,
    irs: false,
    ihs: false,
  });
  const copy: BlocksState = {
    ...state,
    options,
    totals: { ...state.totals, level: options.level },
    incoming: state.incoming.map((waiting) => ({ ...waiting, readyAt: Infinity })),
    directions: [],
    softDropAt: null,
    hardDropFrom: 0,
    primed: [],
    history: null,
  };
  const entry = rulesOf(copy)
    .entries(state.piece.kind, options)
    .find((piece) => fits(state.field, piece));
  return setFalling(copy, entry ?? state.piece);
}

/** One piece of a line of play. */
export interface LineStep {
  readonly before: LiveState;
  readonly piece: Piece;
  /** Whether hold comes first. */
  readonly holds: boolean;
  readonly cleared?: Cleared;
  readonly after: BlocksState;
}

/** Plays placements by the rules, for as long as each has its piece at hand and room for it. */
export function playLine(start: LiveState, placements: readonly Placement[]): LineStep[] {
  const steps: LineStep[] = [];
  for (const { piece, spin } of placements) {
    const before = steps.at(-1)?.after ?? start;
    if (!isLive(before)) break;
    const holds = piece.kind !== before.piece.kind;
    const ready = holds ? swapHold(before, []) : before;
    if (!isLive(ready) || ready.piece.kind !== piece.kind || !fits(ready.field, piece)) break;
    const events: BlocksEvent[] = [];
    const after = hardDrop({ ...ready, piece: { ...ready.piece, ...piece, spin, presses: null } }, events);
    steps.push({ before, piece, holds, cleared: events.find((event) => event.type === 'cleared'), after });
  }
  return steps;
}
