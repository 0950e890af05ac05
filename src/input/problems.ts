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
  notText: () => ({
    en: 'This is not a text file. Save it as plain text or CSV, in UTF-8, UTF-16 or GBK.',
    zh: '这不是文本文件。请另存为纯文本或 CSV，编码用 UTF-8、UTF-16 或 GBK。',
  }),
  puzzleTooLong: ({ max }: { max: number }) => ({
    en: `This is too long to be one puzzle: the limit is ${max} characters.`,
    zh: `一道题不会这么长：最多 ${max} 个字符。`,
  }),
  notAPuzzle: ({ text }: { text: string }) => ({
    en: `"${text}" is not a puzzle. If it is a title or a note, begin its line with //.`,
    zh: `“${text}”不是题目。如果是标题或备注，请在行首加上 //。`,
  }),
  shapeUnknown: ({ count }: { count: number }) => ({
    en: `${count} tiles make no square, so the board's width is unknown. Put / or a line end after each row.`,
    zh: `${count} 个数排不成正方形，无法确定盘面的宽度。请在每行之后加上 / 或换行。`,
  }),
  severalGaps: ({ count }: { count: number }) => ({
    en: `${count} cells are blank or 0, and a board has only one gap.`,
    zh: `有 ${count} 格是空的或写着 0，盘面上只能有一个空格。`,
  }),
  twoPuzzleColumns: ({ name }: { name: string }) => ({
    en: `Two columns are headed "${name}", so it is not clear which holds the puzzles. Rename one.`,
    zh: `有两列都叫“${name}”，无法确定题目在哪一列。请给其中一列改名。`,
  }),
  emptyCell: ({ name }: { name: string }) => ({
    en: `This row has nothing in the column "${name}".`,
    zh: `这一行的“${name}”列是空的。`,
  }),
  noPuzzleInJson: () => ({
    en: 'This JSON holds no puzzle of this game. Give the text in a "puzzle" field, or a list of rows.',
    zh: '这段 JSON 里没有这个游戏的题目。请把题面写在“puzzle”字段里，或者写成各行的列表。',
  }),
  otherGame: ({ game }: { game: string }) => ({
    en: `This belongs to another game: ${game}.`,
    zh: `这是另一个游戏的内容：${game}。`,
  }),
  inItem: ({ number, en, zh }: { number: number; en: string; zh: string }) => ({
    en: `Item ${number}: ${en}`,
    zh: `第 ${number} 项：${zh}`,
  }),
  empty: () => ({
    en: 'The input is empty: there is no puzzle in it.',
    zh: '内容是空的，里面没有题目。',
  }),
});
