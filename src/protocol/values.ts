import * as v from 'valibot';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A count in a query string. */
export const countText = v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number));

/** 128 random bits, in hex. */
export const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

export const instant = v.pipe(count, v.description("Milliseconds since 1970, by the server's clock"));

/** From 1. A page past the last stands for the last. */
export const pageText = v.optional(v.pipe(countText, v.minValue(1)));

/** A page of a leaderboard. `own` is the signed-in player's row, on whatever page it is. */
export const pageOf = <Row extends v.GenericSchema>(row: Row) =>
  v.object({ rows: v.array(row), page: count, pages: count, players: count, own: v.nullable(row) });

export const nothing = v.object({});
