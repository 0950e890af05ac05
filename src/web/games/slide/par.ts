import type { Origin } from '../../../core/record.ts';

/** Above this a proof takes tables and seconds, which a picture is not worth until a hint is asked for. */
const MOST_CELLS = 9;

/** Whether a picture's par is proved unasked. An imported play has none, since its first position is lost. */
export const hasQuickPar = (cells: number, origin: Origin): boolean => cells <= MOST_CELLS && origin.kind !== 'import';

/** From this many cells up, nobody could find the shortest way, so it teaches nothing. */
export const METHOD_CELLS = 16;
