import type { Direction } from '../../../../core/direction.ts';

const addresses = import.meta.glob<string>('../sprites/*.svg', { eager: true, query: '?url', import: 'default' });
const files = new Map(Object.entries(addresses).map(([path, url]) => [path.replace(/^.*\/|\.svg$/g, ''), url]));
const images = new Map<string, HTMLImageElement>();

/** Sheets of 4x4 pictures, one for each way of joining the neighbours: up 1 + right 2 + down 4 + left 8. */
export const JOINED: ReadonlySet<string> = new Set(['wall', 'water', 'lava']);
/** Drawn facing right, and rotated whole. */
const ROTATED: ReadonlySet<string> = new Set(['belt', 'arrow']);
const TURNED = /-(up|down)$/;
const ANGLES: Readonly<Record<Direction, number>> = { R: 0, D: Math.PI / 2, L: Math.PI, U: -Math.PI / 2 };

export const angleOf = (facing: Direction): number => ANGLES[facing];

/** Whether the sprite itself tells which way it faces. */
export const showsFacing = (name: string): boolean => ROTATED.has(name) || files.has(`${name}-up`);

const loads = new Map<string, Promise<void>>();

async function load(name: string, url: string): Promise<void> {
  const image = new Image();
  image.src = url;
  await image.decode();
  images.set(name, image);
}

/**
 * Resolves once units of these names can be drawn, as plain tokens if their pictures fail to load. A word brings its
 * noun's pictures, since a rule may make one at any moment.
 */
export async function loadSprites(names: readonly string[]): Promise<void> {
  const nouns = new Set(names.map((name) => name.toLowerCase()));
  const wanted = [...files].filter(([name]) => nouns.has(name.replace(TURNED, '')));
  for (const [name, url] of wanted) if (!loads.has(name)) loads.set(name, load(name, url));
  await Promise.allSettled(wanted.map(([name]) => loads.get(name)));
}

/** Draws round the origin, in a cell of 48 units. Returns false for a noun that has no picture. */
export function drawSprite(pen: CanvasRenderingContext2D, name: string, facing: Direction, joins: number): boolean {
  const image = TURNED.test(name) ? undefined : images.get(name);
  if (!image) return false;
  if (JOINED.has(name)) {
    pen.drawImage(image, -24 - 48 * (joins % 4), -24 - 48 * Math.floor(joins / 4), 192, 192);
    return true;
  }
  const turned = facing === 'U' ? images.get(`${name}-up`) : facing === 'D' ? images.get(`${name}-down`) : undefined;
  pen.save();
  if (ROTATED.has(name)) pen.rotate(angleOf(facing));
  else if (facing === 'L' && showsFacing(name)) pen.scale(-1, 1);
  pen.drawImage(turned ?? image, -24, -24, 48, 48);
  pen.restore();
  return true;
}
