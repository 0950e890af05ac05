import type { RandomState } from '../../core/random.ts';
import type { Field } from './field.ts';
import { MODES, type ModeRules } from './modes.ts';
import type { BlocksOptions } from './options.ts';
import type { Cell, Piece, PieceKind } from './pieces.ts';
import type { Clear } from './scoring.ts';
import type { Spin } from './turn.ts';

export type Totals = {
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  /** Rows of attack made, whether they were sent or cancelled incoming ones. */
  readonly attack: number;
  readonly level: number;
  /** Key presses beyond the fewest that each placement needed. */
  readonly faults: number;
};

/** The piece in play, with its timers. */
export interface FallingPiece extends Piece {
  /** What it counts as if it locks without moving again. */
  readonly spin: Spin;
  /** When gravity next pulls it, in microseconds, so that remainders carry from row to row. */
  readonly fallAt: number;
  /** When it locks, while it rests under a lock delay. */
  readonly lockAt: number | null;
  /** How many more moves may restart the lock delay. */
  readonly resets: number;
  readonly lowestReached: number;
  /** Shifts and turns pressed for it. Null once finesse cannot be judged: it was soft-dropped or steered at rest. */
  readonly presses: number | null;
}

export interface HeldDirection {
  readonly dx: -1 | 1;
  /** In microseconds. */
  readonly repeatAt: number;
}

/** The keys that can act on a piece as it enters. */
export type EntryKey = 'cw' | 'ccw' | 'half' | 'hold';

export interface Incoming {
  readonly rows: number;
  readonly gap: number;
  readonly readyAt: number;
}

/** The garbage that a solo mode makes by itself. */
export interface Rubble {
  readonly random: RandomState;
  /** Where the next row is open. */
  readonly gap: number;
  /** How many gaps have been drawn before it. */
  readonly drawn: number;
}

/** The game between two pieces: what an undo restores. */
export interface Checkpoint {
  readonly field: Field;
  /** The pieces to come. It may be longer than the previews that a player may see. */
  readonly queue: readonly PieceKind[];
  readonly random: RandomState;
  readonly hold: PieceKind | null;
  readonly totals: Totals;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** How many clears in a row have been hard ones. */
  readonly chain: number;
  /** Garbage that waits to rise, oldest first. */
  readonly incoming: readonly Incoming[];
  readonly rubble: Rubble;
}

export type Ending = 'goal' | 'time' | 'survived' | 'blockOut' | 'lockOut' | 'fault' | 'resigned';

/** Plain data throughout, so it can be sent to a worker. */
export interface BlocksState extends Checkpoint {
  readonly options: BlocksOptions;
  /** The millisecond that inputs now belong to. Its repeat, gravity and lock are still to come. Stops at the end. */
  readonly time: number;
  /** Null when the game is over, or when Practice has topped out and waits for an undo. */
  readonly piece: FallingPiece | null;
  readonly canHold: boolean;
  /** In the order pressed. The last one steers. */
  readonly directions: readonly HeldDirection[];
  /** When the held soft drop next acts, in microseconds. */
  readonly softDropAt: number | null;
  readonly hardDropFrom: number;
  /** The turn and hold keys that are down, where they act on a piece as it enters. */
  readonly primed: readonly EntryKey[];
  /** Practice only. `checkpoints[at]` is where the piece in play began. */
  readonly history: { readonly checkpoints: readonly Checkpoint[]; readonly at: number } | null;
  readonly ending: Ending | null;
}

/** A state with a piece in play. */
export type LiveState = BlocksState & { readonly piece: FallingPiece };

export interface Locked {
  readonly type: 'locked';
  readonly kind: PieceKind;
  /** Before any rows clear. */
  readonly cells: readonly Cell[];
  readonly spin: Spin;
  /** Holes that it added. */
  readonly holes: number;
  readonly faults: number;
}

export interface Cleared extends Clear {
  readonly type: 'cleared';
  readonly kind: PieceKind;
  /** Numbered as they were before they cleared. */
  readonly rows: readonly number[];
  readonly points: number;
  /** The rows of attack that it let loose by breaking a chain. */
  readonly surge: number;
}

export type BlocksEvent =
  | { readonly type: 'moved' | 'softDropped' | 'held' | 'undone' | 'redone' }
  | { readonly type: 'turned'; readonly spin: Spin }
  /** `cells` are where it landed, `rows` below where it was. */
  | { readonly type: 'hardDropped'; readonly kind: PieceKind; readonly cells: readonly Cell[]; readonly rows: number }
  | Locked
  | Cleared
  | { readonly type: 'attacked'; readonly sent: number; readonly cancelled: number }
  | { readonly type: 'garbageQueued' | 'garbageRose'; readonly rows: number }
  | { readonly type: 'levelUp'; readonly level: number }
  | { readonly type: 'ended'; readonly ending: Ending };

export const rulesOf = (state: BlocksState): ModeRules => MODES[state.options.mode];

export const isLive = (state: BlocksState): state is LiveState => state.piece !== null;

export function end(state: BlocksState, ending: Ending, events: BlocksEvent[]): BlocksState {
  events.push({ type: 'ended', ending });
  return { ...state, piece: null, ending };
}

/** Practice outlives a top out, so that it can be undone. */
export function topOut(state: BlocksState, ending: Ending, events: BlocksEvent[]): BlocksState {
  return state.history ? { ...state, piece: null } : end(state, ending, events);
}
