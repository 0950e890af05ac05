import type { Options } from '../../core/game.ts';
import { OTHER_LENGTHS, variantOf } from './home.ts';
import { type BlocksOptions, isStandard, type Mode, resolveOptions } from './options.ts';

/** A mode, with the options that give a game a home and bests of its own. */
export type Variant = Pick<BlocksOptions, 'mode' | 'bot' | 'lines' | 'garbage' | 'faultless'>;

const usualLength = (mode: Mode): number => resolveOptions({ mode }).lines;

export const hasOtherLength = ({ mode, lines }: Variant): boolean => !!OTHER_LENGTHS.get(mode)?.includes(lines);

/** Every length that a mode is offered in, shortest first and endless last. */
export const lengthsOf = (mode: Mode): number[] =>
  [usualLength(mode), ...(OTHER_LENGTHS.get(mode) ?? [])].sort((a, b) => (a || Infinity) - (b || Infinity));

/** Whether results compare with others of their variant: nothing else but handling and kicks differs from the mode. */
export function isComparable(options: BlocksOptions): boolean {
  const lines = hasOtherLength(options) ? usualLength(options.mode) : options.lines;
  return isStandard({ ...options, lines, faultless: undefined });
}

/** The variants that `plays` are of, each once: by length, and the plain one first. */
export function variantsAmong(plays: readonly { readonly options: Options }[]): BlocksOptions[] {
  const distinct = new Map(plays.map(({ options }) => [variantOf(options), options]));
  const rank = (variant: Variant): number =>
    2 * ((hasOtherLength(variant) ? lengthsOf(variant.mode).indexOf(variant.lines) + 1 : 0) + (variant.garbage ?? 0)) +
    Number(!!variant.faultless);
  return [...distinct.values()].map((options) => resolveOptions(options)).sort((a, b) => rank(a) - rank(b));
}
