import type { PlayRecord } from '../../core/record.ts';
import { randomId } from '../storage/id.ts';

/** A new play that goes on from a saved one. An import stays one, since that is where its earlier steps are counted. */
export function continuationOf(record: PlayRecord): PlayRecord {
  const origin = record.origin.kind === 'import' ? record.origin : { kind: 'branch' as const, from: record.id };
  return { ...record, id: randomId(), startedAt: Date.now(), origin };
}
