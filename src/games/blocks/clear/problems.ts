import { defineProblems } from '../../../core/problem.ts';

export const problems = defineProblems('clear', {
  badPattern: ({ rest }: { rest: string }) => ({
    en: `The pattern cannot be read from "${rest}" on. Write pieces (IOTLJSZ), or choices such as *p7, [SZ]p2, [^T] and *!`,
    zh: `从“${rest}”起看不懂这个序列。请写方块字母（IOTLJSZ），或 *p7、[SZ]p2、[^T]、*! 这样的组合。`,
  }),
  badDraw: ({ part, kinds }: { part: string; kinds: number }) => ({
    en: `"${part}" has ${kinds} different pieces to draw from. It must draw at least one, and none twice.`,
    zh: `“${part}”里有 ${kinds} 种方块可选：至少要取一块，而且每种最多取一次。`,
  }),
  unevenPatterns: () => ({
    en: 'Patterns that are joined by ; must have the same number of pieces.',
    zh: '用 ; 连接的几个序列，方块数必须相同。',
  }),
  tooManyQueues: ({ max }: { max: number }) => ({
    en: `This pattern stands for more than ${max.toLocaleString('en')} queues. Fix some of its pieces, or draw fewer.`,
    zh: `这个组合包含的序列超过 ${max} 种。请固定其中几块，或少取几块。`,
  }),
  oddCells: () => ({
    en: 'This field has an odd number of filled cells, so no pieces can ever empty it.',
    zh: '场地里的格子数是单数，怎么放都消不干净。',
  }),
  stackAbove: ({ lines, height }: { lines: number; height: number }) => ({
    en: `The field is ${height} rows high, so clearing ${lines} cannot empty it.`,
    zh: `场地有 ${height} 行高，只消 ${lines} 行是消不干净的。`,
  }),
  unevenCells: ({ lines, cells }: { lines: number; cells: number }) => ({
    en: `The lowest ${lines} rows have ${cells} empty cells, which pieces of four cannot fill. Try ${lines + 1} lines.`,
    zh: `最下面 ${lines} 行有 ${cells} 个空格，每块占 4 格，没法正好填满。可以试试 ${lines + 1} 行。`,
  }),
  tooLarge: ({ lines, pieces }: { lines: number; pieces: number }) => ({
    en: `A perfect clear may take at most ${lines} lines and ${pieces} pieces.`,
    zh: `全消最多只能算 ${lines} 行、${pieces} 块。`,
  }),
  tooFewPieces: ({ lines, needed, given }: { lines: number; needed: number; given: number }) => ({
    en: `Clearing ${lines} lines of this field takes ${needed} pieces, but the queue has ${given}.`,
    zh: `消完这 ${lines} 行需要 ${needed} 块，序列里却只有 ${given} 块。`,
  }),
  tooSlow: ({ seconds }: { seconds: number }) => ({
    en: `This search would take more than ${seconds} s. Give fewer queues or lines, or allow more time.`,
    zh: `搜索所需的时间超过 ${seconds} 秒。请减少序列或行数，或放宽时限。`,
  }),
});
