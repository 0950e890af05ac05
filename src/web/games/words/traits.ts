import type { Scene, Unit } from '../../../games/words/scene.ts';
import { idsThatAre, sentencesOf, whatLevelIs } from '../../../games/words/sentences.ts';
import { FALLS, HEADINGS, type Property } from '../../../games/words/vocabulary.ts';
import { BADGES, TINTS } from './draw/badges.ts';

/** The name under which a `#` cell is drawn and painted. */
export const EDGE = '#';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the rules say of a scene's units, as far as the screen shows it. */
interface Traits {
  /** May be true with no `youCells`, where EMPTY or LEVEL is YOU. */
  readonly hasYou: boolean;
  readonly youCells: readonly Point[];
  readonly you: ReadonlySet<number>;
  /** By id, the properties that change how a unit is drawn. */
  readonly shown: ReadonlyMap<number, readonly Property[]>;
  /** Those whose facing decides where something goes. */
  readonly heading: ReadonlySet<number>;
  /** What sentences make of the board itself. */
  readonly level: readonly Property[];
}

export const pointOf = ({ width }: Scene, cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });

const known = new WeakMap<Scene, Traits>();

const STEERED: readonly Property[] = ['MOVE', 'SHIFT', 'AUTO', 'TURN', 'DETURN', ...HEADINGS];
/** The facing of the noun before one of these matters, as does that of the noun after FACEDBY. */
const WATCHING = ['FACING', 'SEEING', 'FOLLOW', 'FEAR'];
const SHOWN: readonly Property[] = ['FLOAT', 'HIDE', 'PHANTOM', ...FALLS, ...TINTS, ...BADGES.keys()];

function watchersIn(sentence: readonly string[]): string[] {
  const words = sentence.filter((word) => word !== 'NOT');
  return words
    .filter((_, at) => WATCHING.includes(words[at + 1]) || words[at - 1] === 'FACEDBY')
    .map((noun) => noun.toLowerCase());
}

function read(scene: Scene): Traits {
  const { vocabulary } = scene.version;
  const sentences = sentencesOf(scene).map(({ words }) => words);
  const written = new Set(sentences.flat().filter(vocabulary.isReserved));
  const asked: Property[] = ['YOU', ...[...STEERED, ...SHOWN].filter((word) => written.has(word))];
  const [youIds, ...others] = idsThatAre(scene, asked);
  const you = new Set(youIds);
  const heading = new Set<number>();
  const shown = new Map<number, Property[]>();
  for (const [index, property] of asked.slice(1).entries()) {
    for (const id of others[index]) {
      if (STEERED.includes(property)) heading.add(id);
      else shown.set(id, [...(shown.get(id) ?? []), property]);
    }
  }
  const watchers = new Set(sentences.flatMap(watchersIn));
  const youCells: Point[] = [];
  scene.cells.forEach((stack, cell) => {
    if (stack?.some(({ id }) => you.has(id))) youCells.push(pointOf(scene, cell));
    for (const { id, name } of stack ?? []) if (watchers.has(name)) heading.add(id);
  });
  // The board is always STOP.
  const telling = vocabulary.properties.filter((word) => word !== 'STOP' && written.has(word));
  const level = written.has('LEVEL') ? whatLevelIs(scene, telling) : [];
  return { hasYou: you.size > 0 || level.includes('YOU'), youCells, you, shown, heading, level };
}

/** What a player can see in a cell. */
export function seenAt(scene: Scene, { x, y }: Point): Unit[] {
  const { shown } = traitsOf(scene);
  return (scene.cells[y * scene.width + x] ?? []).filter(({ id }) => !shown.get(id)?.includes('HIDE'));
}

export function traitsOf(scene: Scene): Traits {
  const traits = known.get(scene) ?? read(scene);
  known.set(scene, traits);
  return traits;
}
