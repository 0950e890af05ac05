import { defineProblems } from '../../core/problem.ts';

export const problems = defineProblems('blocks', {
  unknownOption: ({ option }: { option: string }) => ({
    en: `Falling Blocks has no option called "${option}".`,
    zh: `下落方块没有“${option}”这个选项。`,
  }),
  outOfRange: ({ option, min, max }: { option: string; min: number; max: number }) => ({
    en: `${option} must be a whole number from ${min} to ${max}.`,
    zh: `${option} 必须是 ${min} 到 ${max} 之间的整数。`,
  }),
  badTime: ({ option, min, max }: { option: string; min: number; max: number }) => ({
    en: `${option} must be from ${min} to ${max} milliseconds, with at most three decimals.`,
    zh: `${option} 必须在 ${min} 到 ${max} 毫秒之间，最多三位小数。`,
  }),
  notText: ({ option }: { option: string }) => ({
    en: `${option} must be text.`,
    zh: `${option} 必须是文本。`,
  }),
  rowWidth: ({ row, found, width }: { row: number; found: number; width: number }) => ({
    en: `Row ${row} of the field has ${found} cells, but needs ${width}.`,
    zh: `场地第 ${row} 行有 ${found} 格，应为 ${width} 格。`,
  }),
  unknownCell: ({ row, cell }: { row: number; cell: string }) => ({
    en: `Row ${row} of the field has "${cell}". Write . for an empty cell, and # or a piece's letter for a full one.`,
    zh: `场地第 ${row} 行有无法识别的“${cell}”。空格请写 .，方块请写 # 或方块的字母。`,
  }),
  tooManyRows: ({ max }: { max: number }) => ({
    en: `A field has at most ${max} rows.`,
    zh: `场地最多 ${max} 行。`,
  }),
  unknownPiece: ({ letter }: { letter: string }) => ({
    en: `"${letter}" is not a piece. Write a queue with the letters I, O, T, L, J, S and Z.`,
    zh: `“${letter}”不是方块。序列只能使用字母 I、O、T、L、J、S、Z。`,
  }),
  queueLength: ({ min, max }: { min: number; max: number }) => ({
    en: `The queue must have from ${min} to ${max} pieces.`,
    zh: `序列必须有 ${min} 到 ${max} 个方块。`,
  }),
  badFumen: () => ({
    en: 'This is not a complete fumen. One starts with v115@; it may have been cut short.',
    zh: '这不是完整的 fumen 代码。它应以 v115@ 开头，可能被截断了。',
  }),
  notForFumen: ({ width, rows }: { width: number; rows: number }) => ({
    en: `A fumen holds only a field ${width} cells wide and at most ${rows} rows high.`,
    zh: `fumen 只能保存宽 ${width} 格、高度不超过 ${rows} 行的场地。`,
  }),
  fumenTooLong: ({ max }: { max: number }) => ({
    en: `So many pages make a fumen of more than ${max} characters. Choose fewer.`,
    zh: `页数太多，fumen 代码会超过 ${max} 个字符，请少选一些。`,
  }),
  noSuchPages: ({ count }: { count: number }) => ({
    en: `Choose pages from 1 to ${count}, the lower number first.`,
    zh: `页码必须在 1 到 ${count} 之间，小的写在前面。`,
  }),
  noPieces: () => ({ en: 'No piece was placed.', zh: '还没有放下任何方块。' }),
  notModern: () => ({
    en: 'Only a game under the modern rules can become a fumen.',
    zh: '只有现代规则的对局才能转成 fumen。',
  }),
  unknownMove: ({ move }: { move: string }) => ({
    en: `"${move}" is not a move in this mode.`,
    zh: `此模式下没有“${move}”这个操作。`,
  }),
  gameOver: () => ({
    en: 'The game is over, so no more moves can be made.',
    zh: '本局已结束，不能再操作。',
  }),
  nothingToUndo: () => ({ en: 'There is no piece to take back.', zh: '没有可以撤销的方块。' }),
  nothingToRedo: () => ({ en: 'There is no piece to put back.', zh: '没有可以恢复的方块。' }),
  otherGame: ({ game }: { game: string }) => ({
    en: `This is a record of "${game}", not of Falling Blocks.`,
    zh: `这是“${game}”的对局记录，不是下落方块的。`,
  }),
});
