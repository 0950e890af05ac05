import * as v from 'valibot';
import { attempt, Problem } from '../../../../core/problem.ts';
import type { Summary } from '../../../../core/replay.ts';
import { resolveOptions } from '../../../../games/blocks/options.ts';
import { formatCount, formatDuration } from '../../../i18n/format.ts';
import { Collection } from '../../../storage/collection.ts';
import { listSummaries } from '../../../storage/records.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { blocksText } from '../wording.ts';
import { aimOfPlay } from './ranking.ts';

/** Only a name, by the id of its play. The result comes from the record. */
export const scores = new Collection('blocks-score', v.object({ name: v.string() }));

export interface Entry {
  readonly name: string;
  readonly summary: Summary;
}

/** Leaves out any play with options from a newer version. */
export async function listPlays(): Promise<Summary[]> {
  const all = await listSummaries('blocks');
  return all.filter(({ options }) => !(attempt(() => resolveOptions(options)) instanceof Problem));
}

async function listEntries(): Promise<Entry[]> {
  const names = new Map((await scores.list()).map(({ key, value }) => [key, value.name]));
  return (await listPlays()).flatMap((summary) => {
    const name = names.get(summary.id);
    return name === undefined ? [] : [{ name, summary }];
  });
}

export const useEntries = (): Entry[] | undefined => useStored(scores.kind, listEntries);

export function resultOf({ options, milliseconds, totals }: Summary): string {
  const aim = aimOfPlay(options);
  if (aim === 'dug') return blocksText.lineCount(totals.dug);
  return aim === 'score' ? formatCount(totals.score) : formatDuration(milliseconds, 3);
}
