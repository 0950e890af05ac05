// Fits each difficulty scale to simulated players, and checks the stored weights on puzzles that had no part in the fit.
import Regression from 'ml-regression-multivariate-linear';
import { mean, sampleRankCorrelation } from 'simple-statistics';
import { ladders } from '../scripts/ladders.ts';
import { type Measurable, rate, type Scale, type Traits, termsOf } from '../src/core/difficulty.ts';
import { Random } from '../src/core/random.ts';
import { klotskiMaze, slideMaze, wordsMaze } from './ladders/mazes.ts';
import { type Maze, movesTaken } from './ladders/player.ts';
import { klotskiSample, type Sampler, slideSample, wordsSample } from './ladders/samples.ts';
import type { Benchmark } from './measure.ts';

const SAMPLES = 60;

interface Trial {
  readonly sample: Sampler;
  mazeOf(puzzle: string): Maze<unknown>;
  /** How many moves ahead each player sees. */
  readonly sights: readonly number[];
}

const TRIALS: Readonly<Record<string, Trial>> = {
  klotski: { sample: klotskiSample, mazeOf: klotskiMaze, sights: [2, 2, 2, 3, 3, 3, 4, 4, 4] },
  slide: { sample: slideSample, mazeOf: slideMaze, sights: [3, 3, 4, 4, 5, 5] },
  words: { sample: wordsSample, mazeOf: wordsMaze, sights: [2, 2, 2, 3, 3, 3] },
};

interface Played {
  readonly traits: Traits;
  /** What the players took, in points of the scale. */
  readonly work: number;
}

function played(scale: Scale, { mazeOf, sights }: Trial, level: Measurable): Played {
  const [maze, random] = [mazeOf(level.puzzle), Random.fromSeed(level.puzzle)];
  return {
    traits: scale.measure(level),
    work: mean(sights.map((sight) => 10 * Math.log2(movesTaken(maze, sight, random)))),
  };
}

async function dealAndPlay(scale: Scale, trial: Trial, seed: string): Promise<Played[]> {
  const all: Played[] = [];
  for (let index = 0; index < SAMPLES; index++) {
    all.push(played(scale, trial, await trial.sample(`${seed}/${index}`, (index + 1) / SAMPLES, index)));
  }
  return all;
}

/** The weight of setbacks is set and not fitted: these players never lose heart, so their fit of it is mostly noise. */
function fitted({ weights: [, , setbacks] }: Scale, all: readonly Played[]): string {
  const terms = all.map(({ traits }) => termsOf(traits).toSpliced(2, 1));
  const work = all.map((one) => [one.work - setbacks * one.traits.setbacks]);
  const [length, narrowness, base] = new Regression(terms, work, { intercept: false }).weights.flat();
  return [length, narrowness, setbacks, base].map((weight) => weight.toFixed(1)).join(', ');
}

function agreement(scale: Scale, all: readonly Played[]): string {
  const rho = (figure: (traits: Traits) => number): string =>
    sampleRankCorrelation(
      all.map(({ traits }) => figure(traits)),
      all.map(({ work }) => work),
    ).toFixed(2);
  return `rank correlation ${rho((traits) => rate(scale, traits).difficulty)}, by length alone ${rho(({ length }) => length)}`;
}

const benchmark: Benchmark = async () => {
  const lines: string[] = [];
  for (const [game, { scale, levels }] of Object.entries(ladders)) {
    const trial = TRIALS[game];
    const builtIn = levels.map((level) => played(scale, trial, level));
    lines.push(
      `${game}: weights ${scale.weights.join(', ')}; fitted now ${fitted(scale, await dealAndPlay(scale, trial, 'fit'))}`,
      `  ${SAMPLES} other dealt puzzles: ${agreement(scale, await dealAndPlay(scale, trial, 'check'))}`,
      `  ${levels.length} built-in levels: ${agreement(scale, builtIn)}`,
    );
  }
  return lines;
};

export default benchmark;
