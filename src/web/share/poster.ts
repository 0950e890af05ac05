import type { Medal } from '../../core/bests.ts';
import type { Setup } from '../../core/game.ts';

/** About how long a snapshot's longer side is. */
export const SNAPSHOT_PIXELS = 900;

/** A board in its game's own colours. */
export interface Snapshot {
  readonly canvas: HTMLCanvasElement;
  readonly caption?: string;
}

export type Shown = Pick<Setup, 'puzzle' | 'options'>;

/** How a game's puzzle is shown to someone else. */
export interface Showcase {
  /** Paints the board as it begins, which gives nothing away. */
  paint(shown: Shown): Promise<Snapshot>;
  /** For a game whose links hold more than the puzzle's text, or less. */
  pathOf?(shown: Shown, title?: string): string;
}

/** What a picture to share shows. */
export interface Poster {
  /** The small line over the title, beside the app's name. */
  readonly heading?: string;
  readonly title: string;
  readonly figures: readonly (readonly [label: string, value: string | number])[];
  readonly medal?: Medal;
  /** A line for whoever receives it. */
  readonly invitation: string;
  /** From one to four. */
  boards(): Promise<readonly Snapshot[]>;
}
