import type { Options } from '../../../../core/game.ts';
import { isFreshDeal } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import { variantOf } from '../../../../games/blocks/home.ts';
import { type Mode, resolveOptions } from '../../../../games/blocks/options.ts';
import { isComparable } from '../../../../games/blocks/variants.ts';

const PLACES = 5;

/** The solo modes that come to an end. */
export const RANKED_MODES: readonly Mode[] = ['easy', 'extreme', 'marathon', 'sprint', 'ultra', 'dig', 'survival'];

/** What a game is played for: the soonest finish, the longest life, the most rows dug or the highest score. */
export function aimOfPlay({ mode, lines }: Options): 'speed' | 'life' | 'dug' | 'score' {
  if (mode === 'survival') return 'life';
  if (mode === 'dig' && lines === 0) return 'dug';
  return mode === 'sprint' || mode === 'dig' ? 'speed' : 'score';
}

export const isRace = (options: Options): boolean => aimOfPlay(options) === 'speed';

/** The figure that a play is ranked on. Nothing for one that goes on, or a race that was not finished. */
export function resultValue({ options, outcome, milliseconds, totals }: Summary): number | undefined {
  const aim = aimOfPlay(options);
  if (aim === 'speed') return outcome === 'won' ? milliseconds : undefined;
  if (outcome === 'playing') return undefined;
  return aim === 'life' ? milliseconds : totals[aim];
}

/** The lower, the better. Nothing for a play that earns no place: one of a mode without a board, or with a result of 0. */
function keyOf(summary: Summary): number | undefined {
  const value = RANKED_MODES.some((ranked) => ranked === summary.options.mode) && resultValue(summary);
  if (!value) return undefined;
  return isRace(summary.options) ? value : -value;
}

/** The best of the variant that has these `options`, in order. Of equals, the earlier keeps its place. */
export function topOf<Entry extends { readonly summary: Summary }>(
  entries: readonly Entry[],
  options: Options,
): Entry[] {
  const variant = variantOf(options);
  return entries
    .flatMap((entry) => {
      const key = variantOf(entry.summary.options) === variant ? keyOf(entry.summary) : undefined;
      return key === undefined ? [] : { entry, key };
    })
    .sort((a, b) => a.key - b.key || a.entry.summary.startedAt - b.entry.summary.startedAt)
    .slice(0, PLACES)
    .map(({ entry }) => entry);
}

/** The place, from 1, that a play has or would take. 0 if it has none. */
export function placeOf(entries: readonly { readonly summary: Summary }[], summary: Summary): number {
  const others = entries.filter((entry) => entry.summary.id !== summary.id);
  return topOf([...others, { summary }], summary.options).findIndex((entry) => entry.summary === summary) + 1;
}

/** Whether a play is measured against the player's best, and can become it. */
export const countsForBest = ({ origin, options }: Pick<Summary, 'origin' | 'options'>): boolean =>
  isFreshDeal(origin) && isComparable(resolveOptions(options));

export const bestOf = (plays: readonly Summary[], options: Options): Summary | undefined =>
  topOf(
    plays.filter(countsForBest).map((summary) => ({ summary })),
    options,
  )[0]?.summary;
