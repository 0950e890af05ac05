import { defineProblems } from '../../core/problem.ts';

export const problems = defineProblems('slide', {
  empty: () => ({
    en: 'The board is empty. Write its rows like this: 8 6 7/2 5 4/3 0 1.',
    zh: '盘面是空的。请按行书写，例如：8 6 7/2 5 4/3 0 1。',
  }),
  badSize: ({ width, height, min, max }: { width: number; height: number; min: number; max: number }) => ({
    en: `A board cannot be ${width}x${height}: its width and height must be from ${min} to ${max}.`,
    zh: `盘面不能是 ${width}×${height}：宽和高都要在 ${min} 到 ${max} 之间。`,
  }),
  tooLong: () => ({
    en: 'This text is too long to be a board.',
    zh: '这段文字太长了，不像是一个盘面。',
  }),
  raggedRow: ({ row, found, expected }: { row: number; found: number; expected: number }) => ({
    en: `The rows differ in length: row ${row} has ${found}, and the first row has ${expected}.`,
    zh: `各行长短不一：第 ${row} 行有 ${found} 格，第一行却有 ${expected} 格。`,
  }),
  notANumber: ({ word, row }: { word: string; row: number }) => ({
    en: `"${word}" in row ${row} is not a tile's number.`,
    zh: `第 ${row} 行的“${word}”不是滑块编号。`,
  }),
  strayTile: ({ tile, max }: { tile: number; max: number }) => ({
    en: `There is no tile ${tile} on a board of this size. Use 1 to ${max}, and 0 for the gap.`,
    zh: `这么大的盘面上没有 ${tile} 号滑块。编号应为 1 到 ${max}，空格写 0。`,
  }),
  repeatedTile: ({ tile, missing }: { tile: number; missing: number }) => ({
    en: `${tile} appears more than once, and ${missing === 0 ? '0 (the gap)' : missing} is missing.`,
    zh: `${tile} 重复了，又缺少 ${missing === 0 ? '0（空格）' : missing}。`,
  }),
  badMove: ({ text }: { text: string }) => ({
    en: `"${text}" is not a move. Write U, D, L or R for the way the tile travels, as in U2LDR3.`,
    zh: `看不懂“${text}”这一步。请用 U、D、L、R 表示滑块向上、下、左、右移动，例如 U2LDR3。`,
  }),
  badRepeat: ({ text, max }: { text: string; max: number }) => ({
    en: `"${text}" is not possible: a move slides from 1 to ${max} tiles.`,
    zh: `“${text}”走不了：一次只能推动 1 到 ${max} 块。`,
  }),
  tooManyMoves: ({ max }: { max: number }) => ({
    en: `The solution is too long: the limit is ${max} moves.`,
    zh: `解法太长了，最多 ${max} 步。`,
  }),
  noTile: () => ({
    en: 'There is no tile to slide that way.',
    zh: '没有滑块能往这个方向移动。',
  }),
  gapMoves: ({ moves }: { moves: string }) => ({
    en: `These moves solve the board if they are the gap's. Here a move is the way that the tile travels, which is the opposite: ${moves}`,
    zh: `如果这些走法指的是空格的移动方向，就能拼好。这里的走法指滑块的移动方向，正好相反，应写成：${moves}`,
  }),
  unsolvable: ({ first, second, last }: { first: number; second: number; last: number }) => ({
    en: `No moves can solve this board. The goal is 1 to ${last} in order, with the gap last. Swapping tiles ${first} and ${second} would make it solvable.`,
    zh: `这个盘面怎么走都拼不好。目标是 1 到 ${last} 依次排列，空格在最后。把 ${first} 号和 ${second} 号对调就有解了。`,
  }),
  unreachable: ({ goal, first, second }: { goal: string; first: number; second: number }) => ({
    en: `No moves lead from this board to the goal ${goal}. Swapping tiles ${first} and ${second} would make it solvable.`,
    zh: `这个盘面怎么走都拼不成目标“${goal}”。把 ${first} 号和 ${second} 号对调就有解了。`,
  }),
  badGoal: ({ en, zh }: { en: string; zh: string }) => ({ en: `In the goal: ${en}`, zh: `目标有误：${zh}` }),
  goalSizeDiffers: ({ goal, board }: { goal: string; board: string }) => ({
    en: `The goal is ${goal}, but the board is ${board}. They must be the same size.`,
    zh: `目标是 ${goal}，盘面却是 ${board}，两者的大小必须相同。`,
  }),
  tooLargeToJudge: ({ max }: { max: number }) => ({
    en: `The method judges single moves only on boards of up to ${max} cells.`,
    zh: `分步解法只能逐步评判不超过 ${max} 格的盘面。`,
  }),
  damagedSave: ({ field }: { field: string }) => ({
    en: `This is not a valid JigsawPuzzles save: "${field}" is missing or wrong.`,
    zh: `这不是有效的 JigsawPuzzles 存档：“${field}”缺失或有误。`,
  }),
  saveSizeDiffers: ({ size, width, height }: { size: number; width: number; height: number }) => ({
    en: `The save's gridSize is ${size}, but its board is ${width}x${height}.`,
    zh: `存档里的 gridSize 是 ${size}，盘面却是 ${width}×${height}。`,
  }),
  saveGapDiffers: ({ row, column }: { row: number; column: number }) => ({
    en: `The save's emptyX and emptyY do not match its board, where they would be ${row} and ${column}.`,
    zh: `存档里的 emptyX、emptyY 与盘面不符，按盘面应为 ${row} 和 ${column}。`,
  }),
  badPar: ({ min, max }: { min: number; max: number }) => ({
    en: `No puzzle has a par from ${min} to ${max}. Give whole numbers, the lower first and the higher at least 1.`,
    zh: `没有最少步数在 ${min} 到 ${max} 之间的题。请填整数，小的在前，上限至少为 1。`,
  }),
  parNotFound: ({ width, height, min, max }: { width: number; height: number; min: number; max: number }) => ({
    en: `No ${width}x${height} board with a par from ${min} to ${max} was found. Try a lower or wider range.`,
    zh: `没找到最少步数在 ${min} 到 ${max} 之间的 ${width}×${height} 盘面，请调低或放宽范围。`,
  }),
});
