import type { PlayRecord } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import { type Tally, tallyOf } from '../../../../games/blocks/tally.ts';
import { loadPlay } from '../../../storage/records.ts';
import { useLoading } from '../../../ui/use-loading.ts';
import { bestOf, countsForBest } from './ranking.ts';
import { listPlays } from './scores.ts';

export interface Best {
  readonly summary: Summary;
  readonly tally: Tally;
}

/** Kept, so that a restart does not replay the same best again. */
let latest: Best | undefined;

async function loadBest(record: PlayRecord): Promise<Best | undefined> {
  if (!countsForBest(record)) return undefined;
  const others = (await listPlays()).filter(({ id }) => id !== record.id);
  const summary = bestOf(others, record.options);
  if (!summary) return undefined;
  if (latest?.summary.id !== summary.id) {
    const tally = await loadPlay(summary.id, (best) => tallyOf(best));
    latest = tally && { summary, tally };
  }
  return latest;
}

/** The player's best of the plays that this one is measured against. */
export function useBest(record: PlayRecord): Best | undefined {
  const loading = useLoading(record.id, () => loadBest(record));
  return loading.status === 'ready' ? loading.value : undefined;
}
