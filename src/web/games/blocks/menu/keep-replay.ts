import { summarize } from '../../../../core/replay.ts';
import { blocks } from '../../../../games/blocks/rules.ts';
import { MAX_INPUT_BYTES } from '../../../../input/limits.ts';
import { readReplay } from '../../../../input/replays/index.ts';
import { savePlay } from '../../../storage/records.ts';

/** Adds another site's game to the history, and gives its id. */
export async function keepReplay(input: File | string): Promise<string> {
  // One byte more than the limit is enough for the reader to refuse.
  const given =
    typeof input === 'string' ? input : new Uint8Array(await input.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer());
  const record = await readReplay(given);
  await savePlay({ record, summary: summarize(blocks, record) });
  return record.id;
}
