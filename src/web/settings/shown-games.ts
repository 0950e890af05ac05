import { defineProblems } from '../../core/problem.ts';
import { games } from '../../games/index.ts';
import { isShown } from './limits.ts';

export const limitProblems = defineProblems('limits', {
  hidden: () => ({
    en: 'This one is put away for now. Your progress in it is safe. Ask a parent if you would like it back.',
    zh: '这个先收起来啦，你的进度都还在。想玩的话，可以问问爸爸妈妈。',
  }),
});

/** For what a game shares with its editions, such as its course and its races: any one of them will do. */
export const isShownAtAll = (game: string): boolean =>
  isShown(game) || !!games.find(({ id }) => id === game)?.editions?.some(({ id }) => isShown(id));
