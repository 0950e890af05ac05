import * as v from 'valibot';
import { ONLINE_GAMES } from './room-settings.ts';
import { count, countText } from './values.ts';

export const ratingsQuery = v.object({
  game: v.picklist(ONLINE_GAMES),
  page: v.optional(v.pipe(countText, v.minValue(1))),
});

const rowSchema = v.object({
  rank: count,
  name: v.string(),
  rating: v.number(),
  /** Whether it rests on too few matches to be sure. */
  isProvisional: v.boolean(),
  matches: count,
  wins: count,
});
export type RatingRow = v.InferOutput<typeof rowSchema>;

export const ratingsPageSchema = v.object({
  rows: v.array(rowSchema),
  page: count,
  pages: count,
  players: count,
  /** The signed-in player's row, on whatever page it is. */
  own: v.nullable(rowSchema),
});
