import type { PlayRecord } from '../../../../core/record.ts';
import { splitsOf } from '../../../../games/slide/speed/splits.ts';
import { type JudgedSplit, judgeSplit } from '../../../../games/slide/speed/stages.ts';
import { nextTask } from '../../../platform/next-task.ts';

/** A line takes the method a few milliseconds, or a few dozen on the largest board, so each gets a task. */
export async function judgePlay(record: PlayRecord, signal: AbortSignal): Promise<JudgedSplit[]> {
  const judged: JudgedSplit[] = [];
  for (const split of splitsOf(record).splits) {
    await nextTask();
    signal.throwIfAborted();
    judged.push(judgeSplit(split));
  }
  return judged;
}
