import type { HomeFacts, Options } from '../../core/game.ts';
import { puzzleHome } from '../../core/homes.ts';

/** The lengths on offer besides a mode's own. A Dig of 0 lines is endless. */
export const OTHER_LENGTHS: ReadonlyMap<unknown, readonly number[]> = new Map([
  ['sprint', [20, 100, 1000]],
  ['dig', [10, 100, 0]],
]);

/** What sets a game apart as a kind with its own home and bests, as a query. Any other option leaves it in its mode. */
export function variantOf({ mode, bot, lines, garbage, faultless }: Options): string {
  const hasLength = OTHER_LENGTHS.get(mode)?.some((length) => length === lines);
  const parts = [
    bot && 'bot',
    hasLength && `lines=${lines}`,
    garbage && `garbage=${garbage}`,
    faultless && 'faultless',
  ];
  return [`mode=${mode}`, ...parts.filter(Boolean)].join('&');
}

/** A Practice that was set up belongs to its set-up, and any other game to its variant. */
export function homeOf({ options }: Pick<HomeFacts, 'options'>): string {
  const { field = '', queue = '', hold } = options;
  const pieces = hold ? `[${hold}]${queue}` : queue;
  return field || pieces ? puzzleHome(`${field} ${pieces}`) : variantOf(options);
}
