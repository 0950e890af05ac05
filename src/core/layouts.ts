import { puzzleKey } from './homes.ts';
import type { Summary } from './replay.ts';

/** A board that a level had in an earlier release. Its plays hold its text, so only its `puzzleKey` is kept. */
export interface EarlierLayout {
  readonly key: string;
  readonly par: number;
}

export interface Redrawn<Layout extends EarlierLayout = EarlierLayout> {
  readonly par: number;
  readonly earlier?: readonly Layout[];
}

type Played = Pick<Summary, 'identity'>;

/** The earlier board of a level that a play is on, if it is on one. */
export const earlierLayoutOf = <Layout extends EarlierLayout>(
  { earlier }: Redrawn<Layout>,
  { identity }: Played,
): Layout | undefined => earlier?.find(({ key }) => key === puzzleKey(identity));

/** A play is measured against the board that it was played on, so that redrawing a level takes no medal away. */
export const parOf = (level: Redrawn, play: Played): number => (earlierLayoutOf(level, play) ?? level).par;
