import type { Scene, Unit } from '../../../../games/words/scene.ts';
import { sentencesOf } from '../../../../games/words/sentences.ts';
import { FALLS, isWord, type Property } from '../../../../games/words/vocabulary.ts';
import { EDGE, type Point, pointOf, traitsOf } from '../traits.ts';
import { BADGES, TINTS } from './badges.ts';
import { JOINED, showsFacing } from './sprites.ts';
import type { Look } from './stamps.ts';

/** A unit as it is drawn. Its place is in cells, and fractional while it glides. */
export interface Figure extends Point {
  readonly id: number;
  readonly look: Look;
  readonly scale: number;
  readonly opacity?: number;
  readonly isYou?: boolean;
  readonly floats?: boolean;
  readonly falls?: boolean;
  readonly isFaint?: boolean;
}

const LAYERS = { ground: 0, scenery: 1, thing: 2, word: 3, you: 4 };
const GROUND = new Set(['floor', 'tile', 'line', 'grass', 'water', 'lava', 'bog', 'ice', 'dust', 'rubble']);
const SCENERY = new Set(['wall', 'brick', 'cliff', 'hedge', 'fence', 'ladder', 'belt', 'goop']);

function layerOf({ name }: Unit): number {
  if (isWord(name)) return LAYERS.word;
  return GROUND.has(name) ? LAYERS.ground : SCENERY.has(name) ? LAYERS.scenery : LAYERS.thing;
}

function joinsOf({ width, cells }: Scene, cell: number, name: string): number {
  // All that lies off the board is edge.
  const beyond = Number(name === EDGE);
  const holds = (other: number): number => Number(cells[other]?.some((unit) => unit.name === name) ?? beyond);
  const x = cell % width;
  const [right, left] = [x + 1 < width ? holds(cell + 1) : beyond, x > 0 ? holds(cell - 1) : beyond];
  return holds(cell - width) + 2 * right + 4 * holds(cell + width) + 8 * left;
}

/** A tile that serves one sentence in force stays lit, though another that it serves is struck out. */
function wordStates(scene: Scene): Map<number, Look['state']> {
  const states = new Map<number, Look['state']>();
  for (const { ids, struckIds } of sentencesOf(scene)) {
    for (const id of ids) {
      if (!struckIds.includes(id)) states.set(id, 'live');
      else if (!states.has(id)) states.set(id, 'struck');
    }
  }
  return states;
}

/** The kinds in a cell that would hide each other. They are drawn smaller, along the diagonal. */
function crowdIn(stack: readonly Unit[]): string[] {
  if (stack.length < 2) return [];
  return [...new Set(stack.filter((unit) => layerOf(unit) >= LAYERS.thing).map(({ name }) => name))];
}

/** Everything on the board, from the bottom up. A draft shows its maker every facing, and what is hidden. */
export function figuresOf(scene: Scene, isDraft = false): Figure[] {
  const { vocabulary } = scene.version;
  const states = wordStates(scene);
  const { you, shown, heading } = traitsOf(scene);
  const has = (id: number, ...any: Property[]): boolean => shown.get(id)?.some((one) => any.includes(one)) ?? false;
  const layers = Object.values(LAYERS).map((): Figure[] => []);

  function lookOf({ id, name, facing }: Unit, cell: number): Look {
    const pointing = !showsFacing(name) && (heading.has(id) || (isDraft && facing !== 'R'));
    return {
      name,
      vocabulary,
      marks: shown.get(id)?.filter((property) => BADGES.has(property) || TINTS.has(property)),
      pointing,
      facing: pointing || showsFacing(name) ? facing : 'R',
      joins: JOINED.has(name) ? joinsOf(scene, cell, name) : 0,
      state: isWord(name) ? (states.get(id) ?? 'idle') : undefined,
    };
  }

  scene.cells.forEach((stack, cell) => {
    if (stack?.length === 0) return;
    const { x, y } = pointOf(scene, cell);
    if (!stack)
      layers[LAYERS.ground].push({
        id: -1 - cell,
        x,
        y,
        scale: 1,
        look: { name: EDGE, vocabulary, joins: joinsOf(scene, cell, EDGE) },
      });
    const seen = (stack ?? []).filter(({ id }) => isDraft || !has(id, 'HIDE'));
    const crowd = crowdIn(seen);
    for (const unit of seen) {
      const place = crowd.length > 1 ? crowd.indexOf(unit.name) : -1;
      const shift = place < 0 ? 0 : 0.34 * (place / (crowd.length - 1) - 0.5);
      const { id } = unit;
      const isYou = you.has(id);
      layers[isYou && place < 0 ? LAYERS.you : layerOf(unit)].push({
        id,
        x: x + shift,
        y: y + shift,
        scale: place < 0 ? 1 : 0.68,
        look: lookOf(unit, cell),
        isYou,
        floats: has(id, 'FLOAT'),
        falls: has(id, ...FALLS),
        isFaint: has(id, 'HIDE', 'PHANTOM'),
      });
    }
  });
  return layers.flat();
}
