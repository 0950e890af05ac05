import * as v from 'valibot';
import { Collection } from './collection.ts';
import { RECENT_KIND } from './merge.ts';
import { findSummary } from './records.ts';

/** For each game, the unfinished play that was last touched: what "Continue" offers. */
export const recent = new Collection(
  RECENT_KIND,
  v.object({
    path: v.pipe(v.string(), v.regex(/^\/[a-z]/)),
    title: v.object({ en: v.string(), zh: v.string() }),
    at: v.number(),
    play: v.optional(v.string()),
  }),
);

/** The note of a play can outlast its end, if the page closed just then. So the play itself has the last word. */
export async function listUnfinished(): ReturnType<typeof recent.list> {
  const notes = await recent.list();
  const summaries = await Promise.all(notes.map(({ value: { play } }) => (play ? findSummary(play) : undefined)));
  return notes.filter((_, at) => (summaries[at]?.outcome ?? 'playing') === 'playing');
}
