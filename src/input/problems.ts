import { defineProblems } from '../core/problem.ts';

export const problems = defineProblems('input', {
  tooLarge: ({ megabytes }: { megabytes: number }) => ({
    en: `The input is too large: the limit is ${megabytes} MB.`,
    zh: `内容太大了，最多 ${megabytes} MB。`,
  }),
  tooManyLines: ({ max }: { max: number }) => ({
    en: `The input is too long: the limit is ${max} lines.`,
    zh: `内容太长了，最多 ${max} 行。`,
  }),
  tooDeep: ({ max }: { max: number }) => ({
    en: `The brackets are nested too deeply: the limit is ${max} levels.`,
    zh: `括号嵌套得太深了，最多 ${max} 层。`,
  }),
  notText: () => ({
    en: 'This is not a text file. Save it as plain text or CSV, in UTF-8, UTF-16 or GBK.',
    zh: '这不是文本文件。请另存为纯文本或 CSV，编码用 UTF-8、UTF-16 或 GBK。',
  }),
  empty: () => ({
    en: 'The input is empty: there is no puzzle in it.',
    zh: '内容是空的，里面没有题目。',
  }),
});
