import { generate } from '../src/games/words/generate.ts';
import { words } from '../src/games/words/rules.ts';
import type { Scene } from '../src/games/words/scene.ts';
import { solver } from '../src/games/words/solve/index.ts';
import { AMPLE, start } from '../src/games/words/testing/helpers.ts';
import { plainLength } from '../src/games/words/testing/plain-search.ts';
import { type Benchmark, compare } from './measure.ts';

const PARS = [
  { min: 6, max: 11 },
  { min: 12, max: 17 },
  { min: 18, max: 25 },
  { min: 26, max: 40 },
];
const LEVELS_PER_PAR = 20;
/** The plain search takes seconds on each, so it gets only the first few. */
const COMPARED = 4;

/** Spares the plain search the facings where no word reads them, as anyone who wrote one would. */
function facelessPosition(scene: Scene): string {
  const position = words.position(scene);
  return position.includes('MOVE') ? position : position.replace(/:./g, '');
}

const benchmark: Benchmark = async () => {
  const lines: string[] = [];
  const levels: { puzzle: string; par?: number }[] = [];
  for (const par of PARS) {
    const times: number[] = [];
    for (let index = 0; index < LEVELS_PER_PAR; index++) {
      const before = process.cpuUsage();
      levels.push(await generate({ seed: `bench/${index}`, par }));
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
    }
    times.sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times[times.length - 1]].map(Math.round);
    lines.push(
      `${LEVELS_PER_PAR} levels of par ${par.min} to ${par.max}: median ${median} ms, worst ${worst} ms of CPU`,
    );
  }

  const sample = levels.slice(LEVELS_PER_PAR, LEVELS_PER_PAR + COMPARED);
  const lengths: unknown[][] = [[], []];
  const ours = async () => {
    for (const { puzzle } of sample) {
      const answer = await solver.solve(start(puzzle), { metric: 'moves' }, AMPLE);
      lengths[0].push(answer.status === 'optimal' ? answer.length : answer.status);
    }
  };
  const plain = () => {
    for (const { puzzle } of sample) lengths[1].push(plainLength(start(puzzle), Infinity, facelessPosition));
  };
  lines.push(await compare(`${COMPARED} levels solved, against a plain search`, ours, plain));
  if (lengths[0].join() !== lengths[1].join()) throw new Error(`The searches disagree: ${lengths.join(' against ')}`);
  return lines;
};

export default benchmark;
