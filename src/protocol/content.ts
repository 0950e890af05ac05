import * as v from 'valibot';
import { id } from './values.ts';

/** `id` changes whenever the file does, so what was fetched under it may be kept for ever. */
const file = { id, title: v.string() };

/** What the host has put in the data folder. */
export const contentSchema = v.object({
  /** `album` is the name of the picture's folder, or empty. */
  pictures: v.array(v.object({ ...file, album: v.string() })),
  packs: v.array(v.object({ ...file, game: v.string() })),
});
export type Content = v.InferOutput<typeof contentSchema>;

/** The file's text, to be read as if the player had opened it. */
export const packSchema = v.object({ ...file, game: v.string(), text: v.string() });
