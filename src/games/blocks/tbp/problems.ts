import { defineProblems } from '../../../core/problem.ts';

/** Why a bot loses a duel before it tops out. Each follows the bot's name. */
export const forfeits = defineProblems('duel', {
  silent: ({ type, seconds }: { type: string; seconds: number }) => ({
    en: `It sent no "${type}" within ${seconds} s.`,
    zh: `它在 ${seconds} 秒内没有发来“${type}”。`,
  }),
  ended: ({ how, lastWords }: { how: string; lastWords: string }) => ({
    en: `Its program ended (${how}).${lastWords && ` It said: ${lastWords}`}`,
    zh: `它的程序结束了（${how}）。${lastWords && `它最后说：${lastWords}`}`,
  }),
  flooded: ({ megabytes }: { megabytes: number }) => ({
    en: `It flooded its output: more than ${megabytes} MB for one answer.`,
    zh: `它的输出太多了：一次回答超过 ${megabytes} MB。`,
  }),
  notAMessage: ({ line }: { line: string }) => ({
    en: `It wrote "${line}", which is not a message of the protocol.`,
    zh: `它输出的“${line}”不是协议里的消息。`,
  }),
  refused: ({ reason }: { reason: string }) => ({
    en: `It sent the error "${reason}".`,
    zh: `它发来了错误“${reason}”。`,
  }),
  noMove: () => ({ en: 'It suggested no move.', zh: '它没有给出任何落点。' }),
  illegal: ({ move }: { move: string }) => ({
    en: `It suggested no legal move. Its first was ${move}`,
    zh: `它给出的落点都不合规则，第一个是 ${move}`,
  }),
});
