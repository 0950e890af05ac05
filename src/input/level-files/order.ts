import { byPath } from '../paths.ts';
import { type Icon, iconsIn, type Settings } from './settings.ts';

const numberIn = (stem: string): number => Number(/\d+/.exec(stem)?.[0] ?? Number.MAX_SAFE_INTEGER);

/** Icons with numbers, then letters, then dots. Those with a picture, whose style is -1, lead further afield. */
const rankOf = ({ style }: Icon): number => (style < 0 ? Number.MAX_SAFE_INTEGER : style);

/**
 * The stems of a levelpack as a player meets them: the level before the map, then each map's levels in the order of
 * their icons, going into each further map on the way. Those that no map leads to come last.
 */
export function inMapOrder(world: Settings | undefined, levels: ReadonlyMap<string, Settings | undefined>): string[] {
  const met = new Set<string>();
  const ahead = ['start', 'firstlevel'].map((key) => world?.('general', key).toLowerCase() ?? '');
  for (let stem = ahead.pop(); stem !== undefined; stem = ahead.pop()) {
    if (met.has(stem) || !levels.has(stem)) continue;
    met.add(stem);
    const settings = levels.get(stem);
    const icons = settings ? iconsIn(settings) : [];
    icons.sort((one, other) => rankOf(one) - rankOf(other) || one.number - other.number);
    ahead.push(...icons.map((icon) => icon.stem).reverse());
  }
  const rest = [...levels.keys()].sort((one, other) => numberIn(one) - numberIn(other) || byPath(one, other));
  return [...new Set([...met, ...rest])];
}
