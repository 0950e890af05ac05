import type { Random } from '../../../core/random.ts';
import { isWord } from '../vocabulary.ts';
import { type Plot, type Point, STEPS, step, type Zone } from './plot.ts';

const ACROSS = { x: 1, y: 0 };
const DOWN = { x: 0, y: 1 };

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

/** Where a word ends up after pushes played backwards, each of which leaves room for the one who pushed. */
function pulled(plot: Plot, random: Random, from: Point, zone: Zone, pulls: number): Point {
  const trail = [from];
  const isFloor = (point: Point): boolean => plot.zoneAt(point) === zone && !plot.at(point);
  for (let at = from; trail.length <= pulls; trail.push(at)) {
    const isFresh = (point: Point): boolean => !trail.some(({ x, y }) => x === point.x && y === point.y);
    const ways = STEPS.filter(
      (by) => plot.isFree(step(at, by), zone) && isFresh(step(at, by)) && isFloor(step(at, by, 2)),
    );
    if (ways.length === 0) break;
    at = step(at, random.pick(ways));
  }
  return trail[trail.length - 1];
}

export interface Scatter {
  readonly zone: Zone;
  /** How many of its words are out of place, and by how many pushes at most. */
  readonly loose: number;
  readonly pulls: number;
  /** A word that is left out, to be fetched from another sentence. */
  readonly lacks?: string;
}

export function layScattered(plot: Plot, random: Random, sentence: string, scatter: Scatter): boolean {
  const { zone, loose, pulls, lacks } = scatter;
  const words = sentence.split(' ');
  const isSnug = random.below(3) > 0;
  const slot = pickAny(
    random,
    slots(plot, zone, words.length).filter((found) => (isSnug ? found.isSnug : found.isOpen)),
  );
  if (!slot) return false;
  const order = random.shuffled(words.map((_, index) => index)).filter((index) => words[index] !== lacks);
  const isCorner = (point: Point): boolean => STEPS.filter((by) => plot.isFirm(step(point, by))).length > 1;
  const strays = order.filter((index) => !isCorner(slot.points[index])).slice(0, loose);
  for (const point of slot.points) plot.put(point, '');
  for (const index of order) if (!strays.includes(index)) plot.put(slot.points[index], words[index]);
  return strays.every((index) => {
    const point = pulled(plot, random, slot.points[index], zone, 1 + (pulls >> 1) + random.below(1 + (pulls >> 1)));
    plot.put(point, words[index]);
    return point !== slot.points[index];
  });
}
