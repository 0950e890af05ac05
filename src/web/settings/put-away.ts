import { defineProblems } from '../../core/problem.ts';

export const limitProblems = defineProblems('limits', {
  hidden: () => ({
    en: 'This one is put away for now. Your progress in it is safe. Ask a parent if you would like it back.',
    zh: '这个先收起来啦，你的进度都还在。想玩的话，可以问问爸爸妈妈。',
  }),
});
