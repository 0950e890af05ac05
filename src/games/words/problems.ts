import { defineProblems } from '../../core/problem.ts';

export const problems = defineProblems('words', {
  noRows: () => ({ en: 'The level has no rows.', zh: '关卡里一行格子也没有。' }),
  raggedRow: ({ row, found, expected }: { row: number; found: number; expected: number }) => ({
    en: `Row ${row} has ${found} cells, but the first row has ${expected}.`,
    zh: `第 ${row} 行有 ${found} 格，第一行却有 ${expected} 格。`,
  }),
  tooLarge: ({ limit }: { limit: number }) => ({
    en: `A level can be at most ${limit} cells wide and ${limit} high.`,
    zh: `关卡的宽和高都不能超过 ${limit} 格。`,
  }),
  tooManyUnits: ({ limit, stack }: { limit: number; stack: number }) => ({
    en: `A level can hold at most ${limit} objects and words, and ${stack} in one cell.`,
    zh: `一关最多放 ${limit} 个物体和字块，一格最多放 ${stack} 个。`,
  }),
  tooManyNouns: ({ limit }: { limit: number }) => ({
    en: `A level can use at most ${limit} different nouns and letters.`,
    zh: `一关最多使用 ${limit} 种名词和字母。`,
  }),
  badCell: ({ row, cell }: { row: number; cell: string }) => ({
    en: `Row ${row}: "${cell}" is not a cell. Write ".", "#", an object (rock), a word (ROCK), a stack (rock+STOP) or a facing (belt:u).`,
    zh: `第 ${row} 行的“${cell}”无法识别。格子可以写成“.”、“#”、物体（rock）、字块（ROCK）、叠放（rock+STOP）或带朝向（belt:u）。`,
  }),
  reservedObject: ({ row, name }: { row: number; name: string }) => ({
    en: `Row ${row}: "${name}" is a reserved word and cannot be an object. Write it in capitals.`,
    zh: `第 ${row} 行的“${name}”是保留词，不能当作物体，请改用大写。`,
  }),
  leftOut: ({ row, word }: { row: number; word: string }) => ({
    en: `Row ${row}: the word ${word} cannot be played here.`,
    zh: `第 ${row} 行的“${word}”这个词在这里还不能玩。`,
  }),
  needsNewerRules: ({ text }: { text: string }) => ({
    en: `"${text}" needs the line "rules: 2" at the top of the level.`,
    zh: `要用“${text}”，请在关卡开头加一行“rules: 2”。`,
  }),
  badSpell: ({ word }: { word: string }) => ({
    en: `"${word}" in the "spell:" line is not a word. List words with spaces between, as in "spell: WALL WIN".`,
    zh: `“spell:”一行里的“${word}”不是一个词。请用空格把词隔开，例如“spell: WALL WIN”。`,
  }),
  unknownHeader: ({ key }: { key: string }) => ({
    en: `"${key}:" is not a known header. Use title, author, solution, nudge, hide, rules or spell.`,
    zh: `无法识别“${key}:”，关卡信息只能是 title、author、solution、nudge、hide、rules 或 spell。`,
  }),
  repeatedHeader: ({ key }: { key: string }) => ({
    en: `The level has more than one "${key}:" line.`,
    zh: `关卡里出现了不止一行“${key}:”。`,
  }),
  badHide: ({ value }: { value: string }) => ({
    en: `"hide: ${value}" is not known. Write "hide: solution", or leave the line out.`,
    zh: `无法识别“hide: ${value}”。请写成“hide: solution”，或去掉这一行。`,
  }),
  badVersion: ({ value }: { value: string }) => ({
    en: `"rules: ${value}" must be a whole number from 1.`,
    zh: `“rules: ${value}”必须是从 1 开始的整数。`,
  }),
  badMove: ({ move }: { move: string }) => ({
    en: `"${move}" is not a move. Use U, D, L, R, or W to wait; a number from 1 after it repeats it.`,
    zh: `“${move}”不是有效的走法。请用 U、D、L、R，或用 W 表示等待；后面跟正整数表示重复。`,
  }),
  tooManyMoves: ({ limit }: { limit: number }) => ({
    en: `A solution can have at most ${limit} moves.`,
    zh: `解法最多只能有 ${limit} 步。`,
  }),
  notKeke: () => ({
    en: 'This JSON has no "levels" list, so it is not a Keke level set.',
    zh: '这份 JSON 里没有“levels”列表，不是 Keke 关卡集。',
  }),
  noKekeMap: () => ({ en: 'This Keke level has no "ascii" map.', zh: '这个 Keke 关卡缺少“ascii”地图。' }),
  badGlyph: ({ row, glyph }: { row: number; glyph: string }) => ({
    en: `Row ${row} of the Keke map has the unknown character "${glyph}".`,
    zh: `Keke 地图第 ${row} 行有无法识别的字符“${glyph}”。`,
  }),
  tooComplex: () => ({
    en: 'The level has become too complex to go on. Undo to continue.',
    zh: '局面太复杂，无法继续，请撤销一步。',
  }),
  alreadyWon: () => ({ en: 'The level is already won.', zh: '这一关已经过了。' }),
  alreadyEnded: () => ({
    en: 'The level has turned into something else. Undo to continue.',
    zh: '关卡已经变成别的东西了，请撤销一步。',
  }),
  notASentence: ({ text }: { text: string }) => ({
    en: `"${text}" is not one sentence, such as ROCK IS PUSH.`,
    zh: `“${text}”不是一句完整的规则。规则像这样：ROCK IS PUSH。`,
  }),
  badSize: ({ min, max }: { min: number; max: number }) => ({
    en: `A generated level is from ${min} to ${max} cells wide and high.`,
    zh: `生成关卡的宽和高须在 ${min} 到 ${max} 格之间。`,
  }),
  parOutOfReach: ({ min, max }: { min: number; max: number }) => ({
    en: `No level of this size was found with a par from ${min} to ${max}. Try a wider range between 6 and 40.`,
    zh: `没能生成这个尺寸、标准步数在 ${min} 到 ${max} 之间的关卡。请在 6 到 40 之间放宽范围再试。`,
  }),
});
