import { applyEntry, beginHistory } from '../../../core/history.ts';
import { RESTART } from '../../../core/log.ts';
import type { PlayRecord } from '../../../core/record.ts';
import type { Board } from '../board.ts';
import { slide } from '../rules.ts';

/** The last two rows can only be solved together, so they make one stage. */
function stagesDone({ width, height, tiles }: Board): number {
  const firstWrong = tiles.findIndex((tile, cell) => tile !== (cell + 1) % tiles.length);
  return firstWrong < 0 ? height - 1 : Math.min(Math.floor(firstWrong / width), height - 2);
}

/** The milliseconds that each row took, from the top: a row ends when it and those above it first stand solved. */
export function rowSplits(record: PlayRecord): number[] {
  let history = beginHistory(slide, slide.start(record));
  let ends: number[] = [];
  for (const entry of record.logs[0]) {
    const [time, action] = entry;
    history = applyEntry(slide, history, entry).history;
    if (action === RESTART) ends = [];
    while (ends.length < stagesDone(history.now.state)) ends.push(time - history.now.since);
  }
  return ends.map((end, row) => end - (ends[row - 1] ?? 0));
}
