// Works out which steps a play took. Of all the orders that people use, it believes the one that loses least.
import type { Board } from '../board.ts';
import { Surveyor, type Walk } from './legs.ts';
import { routesOf } from './routes.ts';
import { firstStepOf, type Line, nextStep, openPart, type Step, taskOf } from './steps.ts';

/** How many readings with the same number of finished tiles are followed further. */
const BEAM = 4;
/** Two tiles that land within so many moves of each other may have travelled together. */
const TRAIN_MOVES = 6;
/** No step of the largest board needs more. */
const LONGEST_STEP = 250;

export interface Reading {
  readonly taken: readonly { readonly step: Step; readonly walk: Walk }[];
  readonly done: readonly number[];
  readonly at: number;
  readonly lost: number;
  /** How many of its steps the method would not have chosen. */
  readonly departures: number;
}

const byMerit = (one: Reading, other: Reading): number => one.lost - other.lost || one.departures - other.departures;

/** A line may be built from either end, and its next two tiles may come as a train. */
function stepsAlong(line: Line, { done, at }: Reading, surveyor: Surveyor): Step[] {
  const first = firstStepOf(line);
  if (line.cells.length <= 2) return [first];
  const steps = [first, { cells: line.cells.slice(-1), line }];
  const train = { cells: line.cells.slice(0, 2), line };
  const [one, both] = [first, train].map((step) => surveyor.endOf(taskOf(step, done), at));
  return line.cells.length > 3 && one > at && both - one <= TRAIN_MOVES ? [...steps, train] : steps;
}

function bestWalk(step: Step, { done, at }: Reading, surveyor: Surveyor): Walk | undefined {
  let best: Walk | undefined;
  for (const route of routesOf(step, done)) {
    const walk = surveyor.walk(route, at);
    if (walk && (!best || walk.lost < best.lost)) best = walk;
    if (best?.lost === 0) break;
  }
  return best;
}

/** The reading with one more step, for each that may come next. Those sure to lose more than `limit` are left out. */
function extend(boards: readonly Board[], reading: Reading, limit: number): Reading[] {
  const { done, at } = reading;
  const surveyor = new Surveyor(boards);
  const own = nextStep(boards[at], done);
  const others = openPart(boards[at], done)
    .lines.flatMap((line) => stepsAlong(line, reading, surveyor))
    .filter((step) => String(step.cells) !== String(own.cells))
    .filter((step) => reading.lost + surveyor.endOf(taskOf(step, done), at) - at - 2 * LONGEST_STEP <= limit);
  return [own, ...others].flatMap((step) => {
    const walk = bestWalk(step, reading, surveyor);
    if (!walk) return [];
    return {
      taken: [...reading.taken, { step, walk }],
      done: [...done, ...step.cells].sort((a, b) => a - b),
      at: walk.to,
      lost: reading.lost + walk.lost,
      departures: reading.departures + (step === own ? 0 : 1),
    };
  });
}

/** The best few, and the method's own order, which never runs into a dead end. */
function fittest(readings: readonly Reading[]): Reading[] {
  const seen = new Set<string>();
  return readings.toSorted(byMerit).filter(({ done, at, departures }) => {
    const key = `${at}:${done}`;
    const isKept = departures === 0 || (seen.size < BEAM && !seen.has(key));
    if (isKept) seen.add(key);
    return isKept;
  });
}

/** `boards` are the start and the board after each move. The start must be solvable. */
export function readPlay(boards: readonly Board[]): Reading {
  const tiles = boards[0].tiles.length - 1;
  const byTilesDone = Array.from({ length: tiles }, (): Reading[] => []);
  byTilesDone[0].push({ taken: [], done: [], at: 0, lost: 0, departures: 0 });
  const ended: Reading[] = [];
  for (const readings of byTilesDone) {
    const kept = fittest(readings);
    for (const reading of kept) {
      for (const next of extend(boards, reading, kept[0].lost)) {
        const hasEnded = next.done.length === tiles || !next.taken.at(-1)?.walk.isFinished;
        (hasEnded ? ended : byTilesDone[next.done.length]).push(next);
      }
    }
  }
  return ended.toSorted(byMerit)[0];
}
