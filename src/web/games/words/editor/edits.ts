import type { Direction } from '../../../../core/direction.ts';
import { createScene, type Scene, type Unit } from '../../../../games/words/scene.ts';
import { clamp } from '../../../ui/clamp.ts';
import { isInside, type Size } from '../draw/camera.ts';
import { EDGE, type Point, pointOf } from '../traits.ts';

type Contents = readonly Omit<Unit, 'id'>[] | null;

/** Words to lay in a line. */
export interface Phrase {
  readonly words: readonly string[];
  readonly way: 'across' | 'down';
}

/** What a stroke does. `name` is an object, a word or `EDGE`. */
export type Brush =
  | { readonly tool: 'paint' | 'stack' | 'fill'; readonly name: string }
  | { readonly tool: 'erase' | 'turn' }
  | ({ readonly tool: 'type' } & Phrase);

const CLOCKWISE: Readonly<Record<Direction, Direction>> = { R: 'D', D: 'L', L: 'U', U: 'R' };

const only = (name: string): Contents => (name === EDGE ? null : [{ name, facing: 'R' }]);

/** Changes each of `points` once, however often it is listed. `index` is its last place in the list. */
function changed(scene: Scene, points: readonly Point[], change: (old: Contents, index: number) => Contents): Scene {
  const layout: Contents[] = [...scene.cells];
  points.forEach((point, index) => {
    const cell = point.y * scene.width + point.x;
    if (isInside(scene, point)) layout[cell] = change(scene.cells[cell], index);
  });
  return createScene(scene.width, layout, scene.headers);
}

/** The cells that hold the same things as `start`, and join it side to side. */
function regionOf(scene: Scene, start: Point): Point[] {
  const kindOf = (cell: number): string | undefined => scene.cells[cell]?.map(({ name }) => name).join();
  const region = new Set(isInside(scene, start) ? [start.y * scene.width + start.x] : []);
  for (const cell of region) {
    const { x, y } = pointOf(scene, cell);
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      const other = next.y * scene.width + next.x;
      if (isInside(scene, next) && kindOf(other) === kindOf(cell)) region.add(other);
    }
  }
  return [...region].map((cell) => pointOf(scene, cell));
}

function headingAt(stroke: readonly Point[], index: number): Direction {
  const [from, to] = stroke.slice(Math.min(index, stroke.length - 2));
  if (from.x !== to.x) return to.x > from.x ? 'R' : 'L';
  return to.y > from.y ? 'D' : 'U';
}

/** A tap turns a cell's top unit clockwise, and a drag points each one along the way it goes. */
function turned(scene: Scene, stroke: readonly Point[]): Scene {
  return changed(scene, stroke, (old, index) => {
    const top = old?.at(-1);
    if (!old || !top) return old;
    return old.with(-1, { ...top, facing: stroke.length > 1 ? headingAt(stroke, index) : CLOCKWISE[top.facing] });
  });
}

export const fits = ({ width, height }: Size, { words, way }: Phrase): boolean =>
  words.length <= (way === 'across' ? width : height);

/** A phrase that would run off the board is moved back until it fits. */
function typed(scene: Scene, phrase: Phrase, { x, y }: Point): Scene {
  if (!fits(scene, phrase) || !isInside(scene, { x, y })) return scene;
  const { words, way } = phrase;
  const [left, top] = [clamp(x, 0, scene.width - words.length), clamp(y, 0, scene.height - words.length)];
  const line = words.map((_, at) => (way === 'across' ? { x: left + at, y } : { x, y: top + at }));
  return changed(scene, line, (_, at) => only(words[at]));
}

/** The scene after one stroke, which lists at least one cell, in the order touched. */
export function stroked(scene: Scene, brush: Brush, stroke: readonly Point[]): Scene {
  const end = stroke[stroke.length - 1];
  switch (brush.tool) {
    case 'paint':
      return changed(scene, stroke, () => only(brush.name));
    case 'stack':
      return changed(scene, stroke, (old) => only(brush.name) && [...(old ?? []), { name: brush.name, facing: 'R' }]);
    case 'fill':
      return changed(scene, regionOf(scene, end), () => only(brush.name));
    case 'erase':
      return changed(scene, stroke, (old) => old?.slice(0, -1) ?? []);
    case 'turn':
      return turned(scene, stroke);
    case 'type':
      return typed(scene, brush, end);
  }
}

/** The cells after `from` up to `to`, joined side to side, so that a fast stroke leaves no gaps. */
export function lineTo(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const line: Point[] = [];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    line.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return line;
}

/** `anchor` says where the old board sits in the new one: 0 at the left or top, 0.5 in the middle, 1 at the far side. */
export function resized(scene: Scene, size: Size, anchor: Point): Scene {
  const left = Math.trunc((size.width - scene.width) * anchor.x);
  const top = Math.trunc((size.height - scene.height) * anchor.y);
  const layout = Array.from({ length: size.width * size.height }, (_, cell) => {
    const old = { x: (cell % size.width) - left, y: Math.floor(cell / size.width) - top };
    return isInside(scene, old) ? scene.cells[old.y * scene.width + old.x] : [];
  });
  return createScene(size.width, layout, scene.headers);
}

export const cleared = ({ width, cells, headers }: Scene): Scene =>
  createScene(
    width,
    cells.map(() => []),
    { ...headers, solution: undefined },
  );
