import { isKey, type Key, lasts } from '../../../../games/blocks/keys.ts';
import type { BlocksOptions } from '../../../../games/blocks/options.ts';
import type { Action, Command } from './bindings.ts';

/** Whoever the input is for: a local match, or one played over a network. */
export interface Steered {
  /** `move` is `+left`, `-left` and so on. `at` is on the clock of `performance.now()`. */
  move(player: number, move: string, at: number): void;
  command(command: Command): void;
  /** Those of the game, where they may make it matter how long a turn or hold key stays down. */
  readonly options?: BlocksOptions;
}

interface Held {
  readonly player: number;
  readonly key: Key;
}

/** Merges keys, buttons and fingers into one stream of presses and releases. A key is down while anything holds it. */
export class Controls {
  readonly #target: Steered;
  /** By what holds it: a key's code, a gamepad's button or a pointer. */
  readonly #held = new Map<string, Held>();

  constructor(target: Steered) {
    this.#target = target;
  }

  press(holder: string, player: number, action: Action, at: number): void {
    if (!isKey(action)) {
      this.#target.command(action);
      return;
    }
    this.#target.move(player, `+${action}`, at);
    // Noted afterwards: this very move may end a countdown, and must not then be pressed again.
    if (lasts(action, this.#target.options ?? {})) this.#held.set(holder, { player, key: action });
  }

  release(holder: string, at: number): void {
    const held = this.#held.get(holder);
    this.#held.delete(holder);
    if (!held || [...this.#held.values()].some(({ player, key }) => player === held.player && key === held.key)) return;
    this.#target.move(held.player, `-${held.key}`, at);
  }

  tap(player: number, key: Key, at: number): void {
    this.press('tap', player, key, at);
    this.release('tap', at);
  }

  releaseAll(at: number): void {
    for (const holder of [...this.#held.keys()]) this.release(holder, at);
  }

  /** For the start of play: a key that was held through the countdown counts from its first moment. */
  pressHeldAgain(at: number): void {
    for (const { player, key } of this.#held.values()) this.#target.move(player, `+${key}`, at);
  }
}
