import * as v from 'valibot';
import { checksum } from '../../core/checksum.ts';
import { defineProblems, excerpt, type ProblemData } from '../../core/problem.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refusals } from '../../protocol/refusals.ts';
import { pushBody, type Write, type WriteResult } from '../../protocol/sync.ts';
import type { ItemAddress } from '../storage/database.ts';
import { type Ledger, textAt } from './ledger.ts';

/** Leaves room for the addresses, and for an item of the largest size after a batch that is all but full. */
const BATCH_BYTES = LIMITS.pushBytes / 4;

const problems = defineProblems('sync', {
  tooLarge: ({ title, megabytes }: { title: string; megabytes: number }) => ({
    en: `"${title}" is over ${megabytes} MB, too large to sync, so it stays on this device.`,
    zh: `“${title}”超过了 ${megabytes} MB，太大了不能同步，只保存在本机。`,
  }),
});

const titled = v.object({ title: v.string() });

/** Names what stays behind, where it has a title, as a pack does. */
const tooLarge = (value: unknown): ProblemData =>
  v.is(titled, value)
    ? problems.tooLarge({ title: excerpt(value.title, 60), megabytes: LIMITS.itemBytes / 2 ** 20 })
    : refusals.tooLarge({ kilobytes: LIMITS.itemBytes / 1024 });

export interface Batch {
  readonly writes: Write[];
  /** Why some were not worth sending. One write that the server cannot read would cost the whole push. */
  readonly refused: ProblemData[];
}

/** Takes the next push's worth off the front of `queue`. */
export async function takeBatch(ledger: Ledger, queue: ItemAddress[]): Promise<Batch> {
  const batch: Batch = { writes: [], refused: [] };
  let total = 0;
  while (total < BATCH_BYTES && batch.writes.length < LIMITS.itemsPerPush) {
    const address = queue.shift();
    if (!address) break;
    const text = await textAt(ledger, address);
    if (text === undefined) {
      await ledger.outbox.delete(address);
      continue;
    }
    const known = (await ledger.synced.get(address)) ?? { revision: 0 };
    const sent = checksum(text);
    const lost = known.lost && { lineage: known.lost.lineage, isEdited: known.lost.checksum !== sent };
    const write = { kind: address[0], key: address[1], base: known.revision, lost, value: JSON.parse(text) };
    const bytes = new TextEncoder().encode(text).length;
    if (bytes > LIMITS.itemBytes) batch.refused.push(tooLarge(write.value));
    else if (!v.is(pushBody.entries.writes, [write])) batch.refused.push(refusals.badRequest({ field: 'key' }));
    else {
      await ledger.synced.put({ ...known, sent }, address);
      batch.writes.push(write);
      total += bytes;
    }
  }
  return batch;
}

/** Notes what the server stored. An item that changed again meanwhile stays in the outbox. */
export async function acknowledge(ledger: Ledger, writes: readonly Write[], results: readonly WriteResult[]) {
  const position = await ledger.position.get('position');
  if (!position) return;
  let { cursor } = position;
  for (const [index, result] of results.entries()) {
    if (result.status !== 'stored') continue;
    const { kind, key, value } = writes[index];
    await ledger.synced.put({ revision: result.revision, lineage: result.lineage }, [kind, key]);
    if ((await textAt(ledger, [kind, key])) === JSON.stringify(value)) await ledger.outbox.delete([kind, key]);
    // With nobody else's change in between, there is no need to pull this one back.
    if (result.revision === cursor + 1) cursor++;
  }
  await ledger.position.put({ ...position, cursor }, 'position');
}
