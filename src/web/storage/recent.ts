import * as v from 'valibot';
import { Collection } from './collection.ts';
import { RECENT_KIND } from './merge.ts';

/** For each game, the unfinished play that was last touched: what "Continue" offers. */
export const recent = new Collection(
  RECENT_KIND,
  v.object({
    path: v.pipe(v.string(), v.regex(/^\/[a-z]/)),
    title: v.object({ en: v.string(), zh: v.string() }),
    at: v.number(),
  }),
);
