import type { Prefix, Relation, ReservedWord } from '../vocabulary.ts';
import type { Piece } from './board.ts';
import type { Habit } from './habit.ts';
import type { Lexicon } from './lexicon.ts';
import type { Memory } from './memory.ts';
import type { Requirement, Rule } from './rule.ts';
import type { View } from './view.ts';

// A version puts these in order: see `Phases`.
export type WaveName = 'you' | 'move' | 'nudgeRight' | 'nudgeUp' | 'nudgeLeft' | 'nudgeDown' | 'fear' | 'shift';
export type PassName =
  | ('transform' | 'follow' | 'tele' | 'align' | 'crowd' | 'fall' | 'heading' | 'turn' | 'layers')
  | ('level' | 'done' | 'more' | 'sink' | 'boom' | 'weak' | 'melt' | 'defeat' | 'open' | 'eat')
  | ('make' | 'bonus' | 'win' | 'levelTransform');
export type RewriteName = 'mimic' | 'group' | 'broken' | 'paradox';

/** Why a unit is destroyed: a word, or it left the board, was one too many in its cell, or went with the level. */
export type Cause =
  ('sink' | 'weak' | 'melt' | 'defeat' | 'open' | 'eat' | 'boom' | 'bonus' | 'done') | ('edge' | 'crowd' | 'level');

/** How an occupant answers a unit that enters its cell. Where plugins differ, the lowest number holds. */
export const Meeting = {
  /** No obstacle, and it is destroyed unless it too is leaving. */
  eaten: 0,
  /** No obstacle, and both are destroyed in its cell. */
  unlock: 1,
  /** No obstacle. Unless it too is leaving, each is destroyed where it stood. */
  unlockApart: 2,
  swap: 3,
  /** It is pushed, or breaks if it cannot move. */
  crush: 4,
  push: 5,
  /** No obstacle, and it breaks at once. */
  smash: 6,
  /** No obstacle, even if it would block. */
  giveWay: 7,
  block: 8,
  pass: 9,
} as const;
export type Meeting = (typeof Meeting)[keyof typeof Meeting];

/** Why a unit enters a cell. */
export type Drive = 'leads' | 'pushed' | 'pulled' | 'falls';

/** What a plugin may ask for. Nothing changes until its wave or pass ends; then all requests land together. */
export interface Requests {
  face(piece: Piece, direction: number): void;
  teleport(piece: Piece, cell: number): void;
  /** Lets a unit fall as far as it can. */
  drop(piece: Piece, direction: number): void;
  /** Does nothing to a unit that is shielded. */
  destroy(piece: Piece, cause: Cause): void;
  /** Destroys a unit whatever shields it, and leaves nothing behind. */
  erase(piece: Piece, cause: Cause): void;
  isDoomed(piece: Piece): boolean;
  /** Takes a unit away without destroying it, and leaves these kinds in its place. Several requests add up. */
  replace(piece: Piece, kinds: readonly number[]): void;
  /** Creates a unit in the cell of `source`, with its facing. */
  add(source: Piece, kind: number): void;
  /** The same, unless a unit of that noun is there or has been asked for there. */
  addIfMissing(source: Piece, kind: number): void;
  /** Creates a unit's like in another cell, with its facing and layer. */
  copy(source: Piece, cell: number): void;
  /** Takes effect at once. Each part of the memory has one plugin that writes it. */
  remember(change: Partial<Memory>): void;
  win(): void;
  /** Erases every unit. Nothing more happens in this turn. */
  destroyLevel(cause: Cause | 'paradox'): void;
  /** Ends play, unless it is won, because the level has turned into these kinds. */
  endLevel(kinds: readonly number[]): void;
}

/** A way of taking steps. */
export interface Gait {
  /** Whether the unit is carried: it then goes even at rest, and passes those that are leaving sideways. */
  readonly isCarried?: boolean;
  readonly keepsFacing?: boolean;
  /** Whether it turns round when it is blocked. */
  readonly turnsBack?: boolean;
  /** The gait of its remaining steps, once it has pushed or turned round. */
  readonly afterStrain?: Gait;
}

export const WALKING: Gait = {};

/** A unit that turns to `direction`, then takes part in the first `steps` waves. */
export interface Mover {
  readonly piece: Piece;
  readonly direction: number;
  readonly steps: number;
  readonly gait: Gait;
}

/** The rules that the board says, while plugins still work on them. */
export interface Draft {
  readonly lexicon: Lexicon;
  /** By noun. */
  readonly rules: Rule[][];
  isParadox: boolean;
  /** To be called for each rule that is added. Throws when there are too many. */
  countCopy(): void;
}

export type Check = (view: View, ask: Requests) => void;
/** Whether a unit meets a condition, with the NOT before it taken into account. */
export type Test = (view: View, piece: Piece, requirement: Requirement) => boolean;
export type CanStep = (piece: Piece, direction: number) => boolean;
type Quality = (view: View, piece: Piece) => boolean;

export interface Plugin {
  /** It sleeps unless a rule in force has one of these. With none, it never sleeps. */
  readonly words: readonly ReservedWord[];
  /** Whether it is awake from the start in a level that has one of its words, in a rule or not. */
  readonly isWatchful?: boolean;
  /** What the solver may assume. It assumes nothing of a word that is not listed. */
  readonly habits?: { readonly [Word in ReservedWord]?: Habit };
  readonly conditions?: { readonly [Word in Prefix | Relation]?: Test };
  readonly rewrites?: { readonly [Name in RewriteName]?: (draft: Draft) => void };
  /** Runs first in each turn. */
  readonly start?: Check;
  /** Runs once the layers are set, and also when a level opens. */
  readonly status?: Check;
  readonly movers?: { readonly [Name in WaveName]?: (view: View, canStep: CanStep) => Mover[] };
  /** May `mover` enter the cell of `occupant`? */
  readonly meet?: (view: View, mover: Piece, occupant: Piece, drive: Drive, direction: number) => Meeting;
  /** A unit is going to move. Returns the units that try to follow it. */
  readonly moved?: (view: View, piece: Piece, direction: number) => readonly Piece[];
  readonly blocked?: (view: View, ask: Requests, piece: Piece) => void;
  readonly destroyed?: (view: View, ask: Requests, piece: Piece) => void;
  /** Units have taken the place of others. */
  readonly replaced?: (view: View, ask: Requests, heirs: readonly Heir[]) => void;
  readonly checks?: { readonly [Name in PassName]?: Check };
  /** Whether nothing can move a unit in `direction`, or, without one, by any means. */
  readonly holds?: (view: View, piece: Piece, direction?: number) => boolean;
  /** Whether a unit survives what would destroy it. */
  readonly shields?: Quality;
  /** Whether a unit takes no step and no turn of its own. */
  readonly rests?: Quality;
  /** Whether a unit goes the opposite way to its steps. */
  readonly reverses?: Quality;
  /** Whether a unit's moves meet nothing, not even the edge. */
  readonly drifts?: Quality;
}

export interface Heir {
  readonly source: Piece;
  readonly piece: Piece;
}
