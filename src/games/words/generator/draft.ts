import type { Random } from '../../../core/random.ts';
import { type Idea, pickIdea } from './ideas.ts';
import { layBreakable, layLaw, layScattered } from './lay.ts';
import { Plot, type Point, type Size, STEPS, step, type Zone } from './plot.ts';

export const MAX_TANGLE = 9;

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

/** A few outcrops of the barrier, for words to be steered round, and a lawn about the goal. */
function landscape(plot: Plot, random: Random, { barrier, goal, laws }: Idea & { goal: string }, count: number): void {
  const isAlone = (point: Point): boolean => around(point).every((next) => !plot.at(next));
  const outcrop = laws.some((law) => law.endsWith('STOP')) ? barrier : '#';
  for (let placed = 0; placed < count; placed++) {
    const spots = plot.free('home').filter(isAlone);
    if (spots.length > 0) plot.put(random.pick(spots), outcrop);
  }
  const centre = plot.points.find((point) => plot.at(point) === goal) ?? plot.points[0];
  const lawn = random.pick(['grass', 'floor']);
  for (const point of plot.free('yard')) {
    if (Math.abs(point.x - centre.x) <= 1 && Math.abs(point.y - centre.y) <= 1) plot.put(point, lawn);
  }
}

/** Lays out one idea. A higher `tangle` puts more words further out of place. Gives nothing if it does not fit. */
export function draftLevel(random: Random, size: Size, tangle: number): Draft | undefined {
  const idea = pickIdea(random);
  const plot = new Plot(random, size);
  const win = `${idea.goal.toUpperCase()} IS WIN${idea.winAlso ? ` ${idea.winAlso}` : ''}`;
  // Breaking a sentence is a single push, so that idea soon needs a second act.
  const spellsWin = idea.breaks ? tangle > 0 : random.below(MAX_TANGLE) + 2 < tangle;
  const pulls = spellsWin && !idea.breaks ? tangle >> 1 : tangle;
  const loose = !spellsWin && random.below(4) + 1 < tangle ? 2 : 1;
  const lacks = idea.breaks && random.below(4) + 1 < tangle ? 'IS' : undefined;
  const winZone = lacks || random.below(2) === 0 ? 'home' : 'yard';
  const laws = [...idea.laws, 'CAT IS YOU', ...(spellsWin ? [] : [win])].sort((a, b) => b.length - a.length);

  raiseBarrier(plot, random, idea);
  const fits =
    (!idea.breaks || layBreakable(plot, random, idea.breaks)) &&
    (!idea.spells || layScattered(plot, random, idea.spells, { zone: 'home', loose, pulls })) &&
    (!spellsWin || layScattered(plot, random, win, { zone: winZone, loose: lacks ? 0 : 1, pulls, lacks })) &&
    laws.every((law) => layLaw(plot, random, law)) &&
    [idea.goal, ...(idea.inYard ?? [])].every((object) => stand(plot, random, 'yard', object)) &&
    [...(idea.atHome ?? []), 'cat'].every((object) => stand(plot, random, 'home', object));
  if (!fits) return undefined;
  landscape(plot, random, idea, random.below(2 + (tangle >> 2)));
  const spells = [...(idea.spells ? [idea.spells] : []), ...(spellsWin ? [win] : [])];
  return { puzzle: plot.toText(), breaks: idea.breaks ? [idea.breaks] : [], spells };
}
