import { formatCount, formatDuration } from '../../../i18n/format.ts';

/** How a figure stands to the same one of the player's best. */
export interface Gap {
  readonly text: string;
  readonly isAhead: boolean;
}

const signOf = (difference: number): string => (difference < 0 ? '−' : '+');

export function timeGap(milliseconds: number, best: number): Gap {
  const size = Math.abs(milliseconds - best);
  const text = size < 60_000 ? (size / 1000).toFixed(2) : formatDuration(size);
  return { text: signOf(milliseconds - best) + text, isAhead: milliseconds < best };
}

export const scoreGap = (score: number, best: number): Gap => ({
  text: signOf(score - best) + formatCount(Math.abs(score - best)),
  isAhead: score > best,
});
