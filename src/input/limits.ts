export const MAX_INPUT_MEGABYTES = 8;
export const MAX_INPUT_BYTES = MAX_INPUT_MEGABYTES * 2 ** 20;
export const MAX_LINES = 200_000;
/** One puzzle with its solution, in characters. */
export const MAX_PUZZLE_LENGTH = 2 ** 20;
