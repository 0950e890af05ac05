export const MAX_INPUT_MEGABYTES = 8;
export const MAX_INPUT_BYTES = MAX_INPUT_MEGABYTES * 2 ** 20;
export const MAX_LINES = 200_000;
/** One puzzle with its solution, in characters. */
export const MAX_PUZZLE_LENGTH = 2 ** 20;
/** A levelpack's music and pictures make it large, though they are never unpacked. */
export const MAX_ZIP_MEGABYTES = 200;
/** The files in a folder or a zip, read or not. */
export const MAX_FILES = 20_000;
/** All that is read from them. */
export const MAX_BATCH_MEGABYTES = 64;
