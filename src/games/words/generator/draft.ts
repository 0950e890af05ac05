import type { Random } from '../../../core/random.ts';
import type { Idea, Theme } from './ideas.ts';
import { layBreakable, layLaw, layScattered, type Scatter } from './lay.ts';
import { Plot, type Point, type Size, STEPS, step, type Zone } from './plot.ts';

// The moves spent on words from which a level may have a second loose word, and a second sentence to spell.
const TWO_WORDS = 7;
const TWO_ACTS = 12;

/** A level that may or may not be solvable, with the sentences that its solution is meant to break and to spell. */
export interface Draft {
  readonly puzzle: string;
  readonly breaks: readonly string[];
  readonly spells: readonly string[];
}

const around = (point: Point): Point[] => STEPS.map((by) => step(point, by));

/** Stands an object where it has the most floor round it. */
function stand(plot: Plot, random: Random, zone: Zone, object: string): boolean {
  const room = (point: Point): number => around(point).filter((next) => plot.isFree(next, zone)).length;
  const [point] = random.shuffled(plot.free(zone)).sort((a, b) => room(b) - room(a));
  if (point) plot.put(point, object);
  return point !== undefined;
}

function raiseBarrier(plot: Plot, random: Random, { barrier, gate }: Idea): void {
  const line = plot.free('barrier');
  const crosses = (point: Point): boolean =>
    STEPS.some((by) => plot.zoneAt(step(point, by)) === 'home' && plot.zoneAt(step(point, by, -1)) === 'yard');
  const gates = line.filter((point) => crosses(point) && around(point).every((next) => plot.zoneAt(next)));
  for (const point of line) plot.put(point, barrier);
  if (gate && gates.length > 0) plot.put(random.pick(gates), gate);
}

function sowLawn(plot: Plot, random: Random, goal: string): void {
  const centre = plot.points.find((point) => plot.at(point) === goal) ?? plot.points[0];
  const lawn = random.pick(['grass', 'floor']);
  for (const point of plot.free('yard')) {
    if (Math.abs(point.x - centre.x) <= 1 && Math.abs(point.y - centre.y) <= 1) plot.put(point, lawn);
  }
}

/** Lays out an idea so that about `moves` go into arranging words. Gives nothing if it does not fit. */
export function draftLevel(random: Random, size: Size, idea: Theme, moves: number): Draft | undefined {
  const plot = new Plot(random, size);
  const win = `${idea.goal.toUpperCase()} IS WIN${idea.winAlso ? ` ${idea.winAlso}` : ''}`;
  // Breaking a sentence is a single push, so that idea soon needs a second act.
  const spellsWin = idea.breaks ? moves > 2 : TWO_ACTS + random.below(2 * TWO_ACTS) < moves;
  const winMoves = idea.breaks ? moves : spellsWin ? Math.floor(moves / 4) : 0;
  const ideaMoves = moves - winMoves;
  const outcrop = idea.laws.some((law) => law.endsWith('STOP')) ? idea.barrier : '#';
  const atHome = { zone: 'home', outcrop, outcrops: random.below(2) + Math.min(2, moves >> 3) } as const;
  const ideaScatter = {
    ...atHome,
    moves: ideaMoves,
    loose: TWO_WORDS / 2 + random.below(TWO_WORDS) < ideaMoves ? 2 : 1,
  };
  const winScatter: Scatter =
    idea.breaks && random.below(2) === 0
      ? { ...atHome, moves: winMoves, loose: 0, lacks: 'IS' }
      : { zone: 'yard', outcrop, outcrops: 0, moves: winMoves, loose: 1 };
  const laws = [...idea.laws, 'CAT IS YOU', ...(spellsWin ? [] : [win])].sort((a, b) => b.length - a.length);

  raiseBarrier(plot, random, idea);
  const fits =
    laws.every((law) => layLaw(plot, random, law)) &&
    (!idea.breaks || layBreakable(plot, random, idea.breaks)) &&
    (!spellsWin || layScattered(plot, random, win, winScatter)) &&
    (!idea.spells || layScattered(plot, random, idea.spells, ideaScatter)) &&
    [idea.goal, ...(idea.inYard ?? [])].every((object) => stand(plot, random, 'yard', object)) &&
    [...(idea.atHome ?? []), 'cat'].every((object) => stand(plot, random, 'home', object));
  if (!fits) return undefined;
  sowLawn(plot, random, idea.goal);
  const spells = [...(idea.spells ? [idea.spells] : []), ...(spellsWin ? [win] : [])];
  return { puzzle: plot.toText(), breaks: idea.breaks ? [idea.breaks] : [], spells };
}
