// Sets splits against the method, and against each other.
import { lengthByMethod } from '../method/ways.ts';
import { meanOf } from './averages.ts';
import type { Split, Stretch } from './splits.ts';

export interface JudgedSplit extends Split {
  /** The method's moves from where the player began it. Nothing if they had a finished line open just then. */
  readonly best?: number;
}

export const judgeSplit = (split: Split): JudgedSplit => ({
  ...split,
  best: lengthByMethod(split.board, split, split.done),
});

/** The same for the splits of two solves that had the same cells to fill. */
export const stageKey = ({ cells }: Stretch): string => String(cells);

/** The means of one stage, over the solves that had it. */
export interface StageMeans {
  readonly sample: Split;
  readonly solves: number;
  readonly milliseconds: number;
  readonly paused: number;
  /** Moves beyond the method's. */
  readonly extra: number;
  /** The milliseconds beyond what the method's moves would take, at the player's pace and with no pause. */
  readonly cost: number;
}

export function stageMeans(solves: readonly (readonly JudgedSplit[])[]): Map<string, StageMeans> {
  const all = solves.flat();
  const pace = meanOf(all.map(({ milliseconds, paused }) => milliseconds - paused)) / meanOf(all.map(({ stm }) => stm));
  const keys = all.map(stageKey);
  return new Map(
    [...new Set(keys)].map((key) => {
      const splits = all.filter((_, at) => keys[at] === key);
      const mean = (part: (split: JudgedSplit) => number): number => meanOf(splits.map(part));
      const means = {
        sample: splits[0],
        solves: splits.length,
        milliseconds: mean(({ milliseconds }) => milliseconds),
        paused: mean(({ paused }) => paused),
        extra: mean(({ stm, best = stm }) => stm - best),
        cost: mean(({ milliseconds, stm, best = stm }) => milliseconds - best * pace),
      };
      return [key, means];
    }),
  );
}

/** The stage that lost most time in all, if any lost some. The longest stage need not be it. */
export function costliestStage(stages: ReadonlyMap<string, StageMeans>): StageMeans | undefined {
  const costly = [...stages.values()].filter(({ cost }) => cost >= 1);
  return costly.sort((one, other) => other.cost * other.solves - one.cost * one.solves)[0];
}
