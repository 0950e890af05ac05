import * as v from 'valibot';
import { ONLINE_GAMES } from './room-settings.ts';
import { count, pageOf, pageText } from './values.ts';

export const ratingsQuery = v.object({
  game: v.picklist(ONLINE_GAMES),
  page: pageText,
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

export const ratingsPageSchema = pageOf(rowSchema);
