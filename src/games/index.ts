import type { Edition, GameEntry, Options } from '../core/game.ts';
import { excerpt } from '../core/problem.ts';
import { problems } from '../core/problems.ts';
import { homeOf as blocksHome } from './blocks/home.ts';
import { homeOf as slideHome } from './slide/home.ts';

/** The one list of games. */
export const games: readonly GameEntry[] = [
  {
    id: 'klotski',
    name: { en: 'Huarong Dao', zh: '华容道' },
    rules: async () => (await import('./klotski/rules.ts')).klotski,
    solver: async () => (await import('./klotski/solve/index.ts')).solver,
    method: { cutsSolution: true, load: async () => (await import('./klotski/method/index.ts')).method },
    generator: async () => (await import('./klotski/generate.ts')).generate,
    paper: async () => (await import('./klotski/paper.ts')).paper,
  },
  {
    id: 'slide',
    name: { en: 'Picture Slide', zh: '滑块拼图' },
    editions: [{ id: 'numbers', name: { en: 'Number Slide', zh: '数字华容道' } }],
    firstPicture: 'animals/red-panda',
    rules: async () => (await import('./slide/rules.ts')).slide,
    solver: async () => (await import('./slide/solve/index.ts')).solver,
    method: { cutsSolution: false, load: async () => (await import('./slide/method/index.ts')).method },
    generator: async () => (await import('./slide/generate.ts')).generate,
    paper: async () => (await import('./slide/paper.ts')).paper,
    homeOf: slideHome,
  },
  {
    id: 'words',
    name: { en: 'Word Is Law', zh: '字即是法' },
    hasPacks: true,
    rules: async () => (await import('./words/rules.ts')).words,
    solver: async () => (await import('./words/solve/index.ts')).solver,
    method: { cutsSolution: true, load: async () => (await import('./words/method/index.ts')).method },
    generator: async () => (await import('./words/generate.ts')).generate,
    paper: async () => (await import('./words/paper/index.ts')).paper,
  },
  {
    id: 'blocks',
    name: { en: 'Falling Blocks', zh: '下落方块' },
    rules: async () => (await import('./blocks/rules.ts')).blocks,
    homeOf: blocksHome,
    versus: {
      modes: [
        { id: 'versus', name: { en: 'Garbage', zh: '垃圾行对攻' }, figure: { en: 'Attack', zh: '攻击行数' } },
        { id: 'duel', name: { en: 'Classic score', zh: '经典比分' }, figure: { en: 'Score', zh: '得分' } },
      ],
      rules: async () => (await import('./blocks/versus.ts')).versus,
    },
    standardOptions: async (board, run) => (await import('./blocks/options.ts')).standardOptions(board, run),
  },
];

export function findGame(id: string): GameEntry {
  const game = games.find((entry) => entry.id === id);
  if (!game) throw problems.unknownGame({ game: excerpt(id) });
  return game;
}

export const editions: readonly Edition[] = games.flatMap((game) => game.editions ?? []);

/** The id that a play is shown under, and whose page opens it: its edition's, or else its game's. */
export function shownAs({ game, options }: { readonly game: string; readonly options: Options }): string {
  return games.find(({ id }) => id === game)?.editions?.find(({ id }) => id === options.edition)?.id ?? game;
}
