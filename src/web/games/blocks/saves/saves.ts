import * as v from 'valibot';
import { parseRecord } from '../../../../core/parse-record.ts';
import type { Match } from '../../../../games/blocks/match.ts';
import { continuationOf } from '../../../play/continuation.ts';
import type { Played } from '../../../play/session.ts';
import { Collection } from '../../../storage/collection.ts';
import { randomId } from '../../../storage/id.ts';
import { savePlay } from '../../../storage/records.ts';
import { replayer } from '../play/replayer.ts';

export const LONGEST_NAME = 40;

/** The record is checked only when it is read, so that one from a newer version is kept as it is. */
const saveSchema = v.object({ name: v.string(), savedAt: v.number(), record: v.unknown() });

/** A named copy of a record, which stays as it was however the game goes on. */
export type Save = v.InferOutput<typeof saveSchema>;

export const saves = new Collection('blocks-save', saveSchema);

export const addSave = (name: string, record: unknown): Promise<boolean> =>
  saves.put(randomId(), { name, savedAt: Date.now(), record });

/** Throws a `Problem` if the save does not replay. */
export function openSave(save: Save): Played<Match> {
  const record = parseRecord(save.record);
  return { record, view: replayer.restore(record) };
}

/** Stores a new play that carries on from a saved one, and gives its id. */
export async function branchFrom({ record: saved, view }: Played<Match>): Promise<string> {
  const record = continuationOf(saved);
  await savePlay({ record, summary: replayer.summarize({ record, view }) });
  return record.id;
}
