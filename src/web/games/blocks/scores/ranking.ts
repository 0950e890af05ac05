import type { Summary } from '../../../../core/replay.ts';
import type { Mode } from '../../../../games/blocks/options.ts';

const PLACES = 5;

/** The solo modes that come to an end. */
export const RANKED_MODES = ['easy', 'extreme', 'marathon', 'sprint', 'ultra', 'dig'] as const satisfies Mode[];

/** Whether the mode is won by finishing soonest, and not by scoring most. */
export const isRace = (mode: unknown): boolean => mode === 'sprint' || mode === 'dig';

/** A race has a result only if it was finished. */
function isRankable({ options, outcome }: Summary): boolean {
  if (!RANKED_MODES.some((mode) => mode === options.mode)) return false;
  return isRace(options.mode) ? outcome === 'won' : outcome !== 'playing';
}

const merit = ({ options, milliseconds, totals }: Summary): number =>
  isRace(options.mode) ? -milliseconds : totals.score;

/** The best of one mode, in order. Of equals, the earlier keeps its place. */
export function topOf<Entry extends { readonly summary: Summary }>(entries: readonly Entry[], mode: unknown): Entry[] {
  return entries
    .filter(({ summary }) => summary.options.mode === mode && isRankable(summary))
    .sort((a, b) => merit(b.summary) - merit(a.summary) || a.summary.startedAt - b.summary.startedAt)
    .slice(0, PLACES);
}

/** The place, from 1, that a play has or would take. 0 if it has none. */
export function placeOf(entries: readonly { readonly summary: Summary }[], summary: Summary): number {
  const others = entries.filter((entry) => entry.summary.id !== summary.id);
  return topOf([...others, { summary }], summary.options.mode).findIndex((entry) => entry.summary === summary) + 1;
}
