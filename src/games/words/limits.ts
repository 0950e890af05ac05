export const MAX_SIDE = 64;
export const MAX_NOUNS = 200;
export const MAX_NAME_LENGTH = 24;
/** As much of an author's nudge as is shown. */
export const MAX_NUDGE_LENGTH = 160;
/** The longest written solution, with its repeats spelt out. */
export const MAX_MOVES = 100_000;

// A turn that would pass one of these ends play as "too complex".
export const MAX_UNITS = 10_000;
/** No unit is created in a cell that holds this many. */
export const MAX_STACK = 500;
/** The ways to read one run of stacked words. */
export const MAX_READINGS = 512;
export const MAX_RULES = 2_000;
/** The rules that groups and MIMIC may add. */
export const MAX_COPIES = 20_000;
/** Conditions that wait on one another. */
export const MAX_NESTING = 200;
/** The units that one turn may look at, to test conditions and to settle moves. */
export const MAX_EFFORT = 5_000_000;
