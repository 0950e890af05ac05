import type { ComponentChildren, JSX } from 'preact';
import type { GameEvent, Options } from '../../core/game.ts';
import type { Emitter } from '../platform/emitter.ts';

/** One of the two boards of a round online. */
export interface VersusSeat<State, Event> {
  readonly name: string;
  readonly isPlaying: boolean;
  /** Why the board stands still, if that needs saying. */
  readonly note?: string;
  /** `view` moves on between drawings, and `changed` says when. */
  readonly board: { readonly view: State; readonly changed: Emitter<void>; readonly events: Emitter<Event> };
}

/** How the player's own board is driven. It is the same object for a whole round. */
export interface Driver {
  /** Milliseconds into the round. */
  timeAt(): number;
  /** `at` is by `performance.now()`. */
  play(move: string, at: number): void;
  /** Runs the game up to now. */
  tick(): void;
}

export interface ArenaProps<State = unknown, Event = GameEvent> {
  readonly subtitle: string;
  readonly score: ComponentChildren;
  readonly tools: ComponentChildren;
  readonly seats: readonly VersusSeat<State, Event>[];
  /** The player's seat, or -1 for someone who watches. */
  readonly own: number;
  readonly hasBegun: boolean;
  /** The number that the countdown shows, or 0. */
  readonly beat: number;
  readonly driver: Driver;
  back(): void;
}

export interface HouseRulesProps {
  readonly mode: string;
  readonly rules: Options;
  onChange(changed: Options): void;
}

/** What a room needs to know of a game that is played one on one. */
export interface Contender<State = unknown, Event extends GameEvent = GameEvent> {
  /** The whole screen of a round. */
  Arena(props: ArenaProps<State, Event>): JSX.Element;
  /** The player's own settings. */
  handling(): Options;
  /** The host's controls for the house rules of a mode, if it has any. */
  HouseRules(props: HouseRulesProps): ComponentChildren;
  /** A few words for each one that applies. */
  describe(mode: string, rules: Options): string[];
}
