import * as v from 'valibot';
import { checksum } from '../../core/checksum.ts';
import type { StoredDocument } from './database.ts';
import type { SavedPlay } from './records.ts';
import { slotSchema, slots } from './slots.ts';

export const SETTING_KIND = 'setting';
/** A note of where the player was. Losing one loses no work. */
export const RECENT_KIND = 'recent';

/** A play that went two ways keeps both, this one under an id made from its content: forking twice gives one copy. */
export function forked({ record, summary }: SavedPlay): SavedPlay {
  const logs = JSON.stringify(record.logs);
  const id = record.id.slice(0, 16) + checksum(record.id + logs) + checksum(logs);
  return { record: { ...record, id }, summary: { ...summary, id } };
}

/** What to write when a document arrives from elsewhere. Nobody's work is overwritten, and merging twice adds nothing. */
export function mergeDocument(
  stored: StoredDocument | undefined,
  arriving: StoredDocument,
): StoredDocument | undefined {
  const text = JSON.stringify(arriving.value);
  if (arriving.value === null || text === JSON.stringify(stored?.value)) return undefined;
  if (!stored || stored.value === null || stored.kind === SETTING_KIND) return arriving;
  if (stored.kind === RECENT_KIND) return undefined;
  if (stored.kind === slots.kind) {
    if (!v.is(slotSchema, arriving.value)) return undefined;
    const here = v.is(slotSchema, stored.value) ? stored.value.plays : [];
    return { ...stored, value: { ...arriving.value, plays: [...new Set([...here, ...arriving.value.plays])] } };
  }
  return { ...arriving, key: `${arriving.key}~${checksum(text)}` };
}
