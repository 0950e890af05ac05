import type { Point } from '../traits.ts';
import type { Figure } from './figures.ts';

/** Further than this is a jump, by TELE or a restart, and is not drawn as a walk. A fall may be of any length. */
const LONGEST_GLIDE = 3.5;

const mix = (from: number, to: number, part: number): number => from + (to - from) * part;

export const between = (from: Point, to: Point, part: number): Point => ({
  x: mix(from.x, to.x, part),
  y: mix(from.y, to.y, part),
});

/** The figures at each `part` of the way, from 0 to 1. Units glide, new ones grow, and lost ones swell and fade. */
export function tween(before: readonly Figure[], after: readonly Figure[]): (part: number) => readonly Figure[] {
  const unmatched = new Map(before.map((figure) => [figure.id, figure]));
  const starts = after.map((figure): Figure | undefined => {
    const start = unmatched.get(figure.id);
    const distance = start ? Math.abs(start.x - figure.x) + Math.abs(start.y - figure.y) : Number.POSITIVE_INFINITY;
    if (distance > LONGEST_GLIDE && !(start && figure.falls)) return { ...figure, scale: 0.3 };
    unmatched.delete(figure.id);
    return distance === 0 && start?.scale === figure.scale ? undefined : start;
  });
  const lost = [...unmatched.values()].filter(({ opacity }) => opacity === undefined);
  return (part) => {
    if (part >= 1) return after;
    const moving = after.map((figure, index) => {
      const start = starts[index];
      return start
        ? { ...figure, ...between(start, figure, part), scale: mix(start.scale, figure.scale, part) }
        : figure;
    });
    return [
      ...lost.map((figure) => ({ ...figure, scale: figure.scale * (1 + part / 2), opacity: 1 - part })),
      ...moving,
    ];
  };
}
