import * as v from 'valibot';
import { Collection } from './collection.ts';

export const slotSchema = v.object({ plays: v.array(v.string()), current: v.string(), rival: v.optional(v.string()) });

/**
 * The plays begun in one place (a level, a board size, a mode), oldest first, and the one to resume. If that one went
 * two ways on two devices, `rival` is the other way, until the player has picked.
 */
export type Slot = v.InferOutput<typeof slotSchema>;

export const slots = new Collection('slot', slotSchema);

/** Makes `id` the play to resume. A new one goes straight after `after`, and ends the chain as a new move would. */
export function withCurrent(slot: Slot | undefined, id: string, after?: string): Slot {
  const plays = slot?.plays ?? [];
  if (plays.includes(id)) return { plays, current: id };
  const kept = after !== undefined && plays.includes(after) ? plays.slice(0, plays.indexOf(after) + 1) : plays;
  return { plays: [...kept, id], current: id };
}
