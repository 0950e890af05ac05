import type { Random } from '../../../core/random.ts';
import { isWord } from '../vocabulary.ts';
import { type Plot, type Point, STEPS, step, type Zone } from './plot.ts';
import { unsolve } from './unsolve.ts';

const ACROSS = { x: 1, y: 0 };
const DOWN = { x: 0, y: 1 };
/** A sentence in the open leaves all its words free to move, and the solver can follow that for only so many moves. */
const MAX_MOVES_IN_OPEN = 8;

/** Free cells in a line, where a sentence could be read. */
interface Slot {
  readonly points: readonly Point[];
  /** It lies along something firm, and has the board's edge at one end: nothing can push its words. */
  readonly isSnug: boolean;
  /** It has floor all round. */
  readonly isOpen: boolean;
}

function slots(plot: Plot, zone: Zone, length: number): Slot[] {
  return [ACROSS, DOWN].flatMap((along) => {
    const side = along === ACROSS ? DOWN : ACROSS;
    return plot.free(zone).flatMap((first) => {
      const points = Array.from({ length }, (_, index) => step(first, along, index));
      const ends = [step(first, along, -1), step(first, along, length)];
      if (!points.every((point) => plot.isFree(point, zone)) || ends.some((end) => isWord(plot.at(end) ?? '')))
        return [];
      const flanks = [-1, 1].map((sign) => points.map((point) => step(point, side, sign)));
      const isSnug =
        ends.some((end) => !plot.zoneAt(end)) && flanks.some((flank) => flank.every((point) => plot.isFirm(point)));
      return [{ points, isSnug, isOpen: flanks.flat().every((point) => plot.isFree(point, zone)) }];
    });
  });
}

const pickAny = <Item>(random: Random, items: readonly Item[]): Item | undefined =>
  items.length > 0 ? random.pick(items) : undefined;

/** Each of these lays a sentence, and says whether there was room. This one tucks it into a corner for good. */
export function layLaw(plot: Plot, random: Random, sentence: string): boolean {
  const words = sentence.split(' ');
  const snug = (zone: Zone): Slot[] => slots(plot, zone, words.length).filter(({ isSnug }) => isSnug);
  const reading = (found: Slot[]): Slot[] => found.filter(({ points }) => points[0].y === points[1].y);
  const [yard, home] = [snug('yard'), snug('home')];
  const slot = pickAny(random, [reading(yard), yard, reading(home), home].find((found) => found.length > 0) ?? []);
  slot?.points.forEach((point, index) => {
    plot.fix(point, words[index]);
  });
  return slot !== undefined;
}

export function layBreakable(plot: Plot, random: Random, sentence: string): boolean {
  const words = sentence.split(' ');
  const slot = pickAny(
    random,
    slots(plot, 'home', words.length).filter(({ isOpen }) => isOpen),
  );
  slot?.points.forEach((point, index) => {
    plot.put(point, words[index]);
  });
  return slot !== undefined;
}

/** Stands a few obstacles apart from everything else, for words to be steered round. */
function raiseOutcrops(plot: Plot, random: Random, { zone, outcrop, outcrops }: Scatter): void {
  const isAlone = (point: Point): boolean => STEPS.every((by) => !plot.at(step(point, by)));
  for (let placed = 0; placed < outcrops; placed++) {
    const point = pickAny(random, plot.free(zone).filter(isAlone));
    if (point) plot.put(point, outcrop);
  }
}

export interface Scatter {
  readonly zone: Zone;
  /** How many of its words are out of place, and about how many moves it takes to bring them back. */
  readonly loose: number;
  readonly moves: number;
  readonly outcrop: string;
  readonly outcrops: number;
  /** A word that is left out, to be fetched from another sentence. */
  readonly lacks?: string;
}

export function layScattered(plot: Plot, random: Random, sentence: string, scatter: Scatter): boolean {
  const { zone, loose, moves, lacks } = scatter;
  const words = sentence.split(' ');
  const isSnug = zone === 'yard' || moves > MAX_MOVES_IN_OPEN || random.below(2) === 0;
  const slot = pickAny(
    random,
    slots(plot, zone, words.length).filter((found) => (isSnug ? found.isSnug : found.isOpen)),
  );
  if (!slot) return false;
  const { points } = slot;
  const order = random.shuffled(words.map((_, index) => index)).filter((index) => words[index] !== lacks);
  const isCorner = (point: Point): boolean => STEPS.filter((by) => plot.isFirm(step(point, by))).length > 1;
  const strays = order.filter((index) => !isCorner(points[index])).slice(0, loose);
  const anchors = order.filter((index) => !strays.includes(index));
  for (const point of points) plot.put(point, '');
  for (const index of anchors) plot.put(points[index], words[index]);
  raiseOutcrops(plot, random, scatter);
  if (loose === 0) return true;

  const isFloor = (point: Point): boolean => plot.zoneAt(point) === zone && !plot.at(point);
  // Round a single word, the sentence can be spelt across or down.
  const turned = (along: Point): Point[] => strays.map((index) => step(points[anchors[0]], along, index - anchors[0]));
  const goals = anchors.length === 1 ? [ACROSS, DOWN].map(turned) : [strays.map((index) => points[index])];
  const possible = goals.filter((goal) => goal.every(isFloor));
  const placing = pickAny(random, unsolve(plot.points.filter(isFloor), possible, moves));
  placing?.forEach((point, stray) => {
    plot.put(point, words[strays[stray]]);
  });
  return placing !== undefined;
}
