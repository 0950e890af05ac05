import type { Scene } from '../../../games/words/scene.ts';
import { idsThatAre } from '../../../games/words/sentences.ts';

/** The name under which a `#` cell is drawn and painted. */
export const EDGE = '#';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the rules say of a scene's units, as far as the screen shows it. */
interface Traits {
  /** May be true with no `youCells`, where EMPTY is YOU. */
  readonly hasYou: boolean;
  readonly youCells: readonly Point[];
  readonly you: ReadonlySet<number>;
  readonly floating: ReadonlySet<number>;
  /** Those whose facing decides where something goes. */
  readonly heading: ReadonlySet<number>;
}

export const pointOf = ({ width }: Scene, cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });

const known = new WeakMap<Scene, Traits>();

function read(scene: Scene): Traits {
  const [youIds, floating, moving, shifting] = idsThatAre(scene, ['YOU', 'FLOAT', 'MOVE', 'SHIFT']);
  const you = new Set(youIds);
  const youCells: Point[] = [];
  scene.cells.forEach((stack, cell) => {
    if (stack?.some(({ id }) => you.has(id))) youCells.push(pointOf(scene, cell));
  });
  return {
    hasYou: you.size > 0,
    youCells,
    you,
    floating: new Set(floating),
    heading: new Set([...moving, ...shifting]),
  };
}

export function traitsOf(scene: Scene): Traits {
  const traits = known.get(scene) ?? read(scene);
  known.set(scene, traits);
  return traits;
}
