import { startPuzzle } from '../../core/game.ts';
import { findGame } from '../../games/index.ts';
import type { Dialect } from '../dialect.ts';

const DIALECTS: Readonly<Record<string, () => Promise<{ dialect: Dialect }>>> = {
  blocks: () => import('./blocks.ts'),
  klotski: () => import('./klotski.ts'),
  slide: () => import('./slide.ts'),
  words: () => import('./words.ts'),
};

/** A game without a dialect of its own is read in its strict form. */
export async function loadDialect(game: string): Promise<Dialect> {
  if (Object.hasOwn(DIALECTS, game)) return (await DIALECTS[game]()).dialect;
  const rules = await findGame(game).rules();
  return {
    game,
    read: (text) => ({ puzzle: rules.kind === 'puzzle' ? rules.position(startPuzzle(rules, text)) : text }),
    isRow: () => true,
  };
}
