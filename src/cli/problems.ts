import { defineProblems } from '../core/problem.ts';

export const problems = defineProblems('cli', {
  unexpected: ({ message }: { message: string }) => ({
    en: `Something went wrong that should not have: ${message}`,
    zh: `出现了意外的错误：${message}`,
  }),
  notInRange: ({ flag, value, min, max }: { flag: string; value: string; min: number; max: number }) => ({
    en: `${flag} must be a whole number from ${min} to ${max}, not "${value}".`,
    zh: `${flag} 必须是 ${min} 到 ${max} 之间的整数，不能是“${value}”。`,
  }),
  badForm: ({ flag, value, example }: { flag: string; value: string; example: string }) => ({
    en: `${flag} cannot be "${value}". Write it like this: ${flag} ${example}`,
    zh: `${flag} 不能是“${value}”，写法示例：${flag} ${example}`,
  }),
  wrongGame: ({ game, choices }: { game: string; choices: string }) => ({
    en: `This command has no game "${game}". Choose from: ${choices}.`,
    zh: `这个命令不支持游戏“${game}”，可选：${choices}。`,
  }),
  notAPuzzle: ({ game }: { game: string }) => ({
    en: `${game} is played against the clock. Use "fewmoves verify" on a record of it.`,
    zh: `${game} 是实时游戏，请用“fewmoves verify”检验它的对局记录。`,
  }),
  oneSource: () => ({
    en: 'Give either a puzzle or --file (--file - reads standard input).',
    zh: '请给出题面或 --file，二者选一（--file - 表示从标准输入读取）。',
  }),
  badGoal: ({ en, zh }: { en: string; zh: string }) => ({ en: `In --goal: ${en}`, zh: `--goal 有误：${zh}` }),
  severalGoals: () => ({
    en: '--goal must be one board.',
    zh: '--goal 只能是一个盘面。',
  }),
  noMoves: () => ({
    en: 'There are no moves to check. Give them after the puzzle; in a file, after a tab on the same line.',
    zh: '没有可检验的走法。请写在题面之后；在文件里，与题面同行并用制表符隔开。',
  }),
  tooSlow: ({ seconds }: { seconds: number }) => ({
    en: `These moves take more than ${seconds} s to play. A longer --time may be enough.`,
    zh: `这些走法超过 ${seconds} 秒仍未走完，可以调大 --time 再试。`,
  }),
  countTooLong: ({ seconds }: { seconds: number }) => ({
    en: `This count would take more than ${seconds} s. Give fewer pieces, or a longer --time.`,
    zh: `统计所需的时间超过 ${seconds} 秒。请减少方块数，或调大 --time。`,
  }),
  linkTooLong: ({ max }: { max: number }) => ({
    en: `Its link would be longer than ${max} characters. Share it as a file.`,
    zh: `它的链接会超过 ${max} 个字符，请改用文件分享。`,
  }),
  noPages: () => ({
    en: '--pages is only for blocks, whose fumens and records have pages.',
    zh: '--pages 只适用于 blocks 的 fumen 和对局记录。',
  }),
  noCommand: () => ({
    en: 'Give the command that starts the bot, in quotes.',
    zh: '请给出启动电脑程序的命令，并加上引号。',
  }),
  noCode: () => ({
    en: 'The public codes cover only the traditional board and pieces, with two or more empty cells.',
    zh: '公共编码只适用于传统棋盘和棋子，且至少留两个空格。',
  }),
  noSuchFile: ({ path }: { path: string }) => ({
    en: `There is no file "${path}".`,
    zh: `找不到文件“${path}”。`,
  }),
  isFolder: ({ path }: { path: string }) => ({
    en: `"${path}" is a folder, not a file.`,
    zh: `“${path}”是文件夹，不是文件。`,
  }),
  unreadableFile: ({ path, code }: { path: string; code: string }) => ({
    en: `"${path}" cannot be read (${code}).`,
    zh: `无法读取“${path}”（${code}）。`,
  }),
  unwritableFile: ({ path, code }: { path: string; code: string }) => ({
    en: `"${path}" cannot be written (${code}).`,
    zh: `无法写入“${path}”（${code}）。`,
  }),
  noBrowser: ({ url }: { url: string }) => ({
    en: `No browser could be started. Open ${url} yourself.`,
    zh: `没能启动浏览器，请手动打开 ${url}`,
  }),
  notPostgresUrl: ({ source }: { source: string }) => ({
    en: `${source} must be a PostgreSQL address, such as postgres://user:password@localhost/fewmoves. For SQLite, name a folder with --data.`,
    zh: `${source} 必须是 PostgreSQL 地址，例如 postgres://user:password@localhost/fewmoves。使用 SQLite 时，请用 --data 指定文件夹。`,
  }),
  hostAndLan: () => ({
    en: 'Give either --host or --lan, not both.',
    zh: '--host 和 --lan 只能选一个。',
  }),
});
