import type { Scene } from '../../../../games/words/scene.ts';
import { isWord } from '../../../../games/words/vocabulary.ts';
import { type Point, traitsOf } from '../traits.ts';
import type { Size } from './camera.ts';

/** As many cells as can be read on a level's card. */
export const CLOSE_UP: Size = { width: 7, height: 6 };

const YOU = 6;
const WORD = 1;
/** Shared among the objects of a kind, so that one flag counts for as much as all the walls. */
const KIND = 4;

/** The top left corner of the part of a level that tells most about it. */
export function closeUpOf(scene: Scene): Point {
  const { you } = traitsOf(scene);
  const counts = new Map<string, number>();
  for (const { name } of scene.cells.flatMap((stack) => stack ?? [])) counts.set(name, (counts.get(name) ?? 0) + 1);
  const interest = scene.cells.map((stack) =>
    (stack ?? []).reduce(
      (sum, { id, name }) => sum + (isWord(name) ? WORD : (you.has(id) ? YOU + KIND : KIND) / (counts.get(name) ?? 1)),
      0,
    ),
  );
  const [width, height] = [Math.min(CLOSE_UP.width, scene.width), Math.min(CLOSE_UP.height, scene.height)];
  let best = { x: 0, y: 0, sum: -1 };
  for (let y = 0; y + height <= scene.height; y++) {
    for (let x = 0; x + width <= scene.width; x++) {
      let sum = 0;
      for (let row = y; row < y + height; row++) {
        for (let column = x; column < x + width; column++) sum += interest[row * scene.width + column];
      }
      if (sum > best.sum) best = { x, y, sum };
    }
  }
  return { x: best.x, y: best.y };
}
