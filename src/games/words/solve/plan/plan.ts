import type { Piece } from '../../engine/board.ts';
import type { View } from '../../engine/view.ts';
import type { Reach } from './reach.ts';

/** A load, and the cell to bring it to. With a direction, the last push must go that way. */
export interface Delivery {
  readonly rank: number;
  readonly cell: number;
  readonly direction?: number;
}

/** Walk to a cell, then go one way for some steps. */
interface Shove {
  readonly cell: number;
  readonly direction: number;
  readonly steps: number;
}

/** Something that a player might set out to do. */
export type Plan = Shove | { readonly deliveries: readonly Delivery[] };

/** How promising each sort of plan is. One more means that it gets about half the attention. */
export const Prospect = {
  winning: 0,
  sentence: 2,
  site: 2,
  longSentence: 3,
  beyondReach: 4,
  line: 5,
  push: 6,
  shove: 6,
  idleSentence: 7,
  onto: 7,
  anywhere: 8,
};

/** What plans are made from: a position as one unit that is YOU finds it. */
export interface Outlook {
  readonly view: View;
  readonly walker: Piece;
  /** The walker's chart. */
  readonly ground: Uint8Array;
  readonly reach: Reach;
  /**
   * Hears of a plan. `sort` is a hash of what it is for, such as "a rock goes into water", and `fact` of just what it
   * does, such as "in this cell".
   */
  propose(prospect: number, sort: number, fact: number, plan: Plan): void;
}
