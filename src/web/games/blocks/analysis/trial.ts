import { type Signal, signal } from '@preact/signals';
import type { Step } from '../../../../core/game.ts';
import { blocks } from '../../../../games/blocks/rules.ts';
import { sandboxOf } from '../../../../games/blocks/sandbox.ts';
import { type BlocksEvent, type BlocksState, isLive, type LiveState } from '../../../../games/blocks/state.ts';
import { Emitter } from '../../../platform/emitter.ts';

/** The player's own hands on a sandbox. Nothing of it is stored. It has no timer: every call says when it happened. */
export class Trial {
  readonly state: Signal<BlocksState>;
  readonly events = new Emitter<BlocksEvent>();
  /** Where each piece that has been placed began. */
  readonly #past: LiveState[] = [];
  #entered: LiveState;
  #at: number | undefined;

  constructor(start: LiveState) {
    this.state = signal(start);
    this.#entered = start;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  tick(at: number): void {
    const waited = Math.max(Math.floor(at - (this.#at ?? at)), 0);
    this.#at = (this.#at ?? at) + waited;
    const state = this.state.peek();
    if (waited > 0) this.#accept(blocks.advance(state, state.time + waited));
  }

  move(move: string, at: number): void {
    this.tick(at);
    const state = this.state.peek();
    if (!state.ending) this.#accept(blocks.apply(state, move));
  }

  undo(): void {
    const earlier = this.#past.pop();
    if (!earlier) return;
    this.#entered = earlier;
    this.#accept({ state: sandboxOf(earlier, earlier.options), events: [{ type: 'undone' }] });
  }

  #accept({ state, events }: Step<BlocksState, BlocksEvent>): void {
    if (events.some(({ type }) => type === 'locked')) {
      this.#past.push(this.#entered);
      if (isLive(state)) this.#entered = state;
    }
    this.state.value = state;
    for (const event of events) this.events.emit(event);
  }
}
