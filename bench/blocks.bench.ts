import { playOut } from '../src/games/blocks/bot/play-out.ts';
import { STRENGTHS } from '../src/games/blocks/bot/strengths.ts';
import { perft, plainPerft } from '../src/games/blocks/kernel/perft.ts';
import { blocks } from '../src/games/blocks/rules.ts';
import { type Benchmark, compare, millisecondsOf } from './measure.ts';

const OVERHANGS = '##....#.../.#..#...../........../...#....#./.#.#..#.#./.#.....#../#....#..##';
const SEEDS = ['1', '2', '3'];
const PIECES = 300;

async function generator(queue: string, field: string): Promise<string> {
  const counts = new Set<number>();
  const line = await compare(
    `perft ${queue} among overhangs, bitboards against the rules' own moves`,
    () => counts.add(perft(queue, field)),
    () => counts.add(plainPerft(queue, field)),
  );
  if (counts.size > 1) throw new Error(`The two generators disagree: ${[...counts].join(' and ')}`);
  return line;
}

async function bot(strength: number): Promise<string> {
  const sum = { pieces: 0, attack: 0, time: 0 };
  const thinking = await millisecondsOf(() => {
    for (const puzzle of SEEDS) {
      const setup = { puzzle, rules: blocks.version, options: { mode: 'practice', pieces: PIECES } };
      const [{ totals, time }] = playOut(setup, [strength]).match.states;
      sum.pieces += totals.pieces;
      sum.attack += totals.attack;
      sum.time += time;
    }
  });
  const pace = `${((1000 * sum.pieces) / sum.time).toFixed(1)} pieces a second`;
  const attack = `${(sum.attack / sum.pieces).toFixed(2)} attack a piece, ${((60_000 * sum.attack) / sum.time).toFixed(0)} a minute`;
  return `strength ${strength}: ${sum.pieces} pieces, ${pace}, ${attack}, ${(thinking / sum.pieces).toFixed(1)} ms a piece`;
}

const benchmark: Benchmark = async () => {
  let nodes = 0;
  const milliseconds = await millisecondsOf(() => {
    nodes = perft('IOLJSZ');
  });
  const lines = [`perft IOLJSZ: ${(nodes / milliseconds / 1000).toFixed(0)} million placements a second`];
  lines.push(await generator('TSZ', OVERHANGS));
  for (let strength = 1; strength <= STRENGTHS.length; strength++) lines.push(await bot(strength));
  return lines;
};

export default benchmark;
