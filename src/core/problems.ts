import { defineProblems } from './problem.ts';

export const problems = defineProblems('core', {
  unknownGame: ({ game }: { game: string }) => ({
    en: `There is no game called "${game}".`,
    zh: `没有名为“${game}”的游戏。`,
  }),
  unknownChoice: ({ option, value, choices }: { option: string; value: string; choices: string }) => ({
    en: `"${value}" is not a known ${option}. Choose from: ${choices}.`,
    zh: `${option} 不能是“${value}”，可选：${choices}。`,
  }),
  notPositive: ({ option }: { option: string }) => ({
    en: `${option} must be a number above 0.`,
    zh: `${option} 必须是大于 0 的数。`,
  }),
  fixedGoal: ({ game }: { game: string }) => ({
    en: `A puzzle of ${game} cannot be given another goal.`,
    zh: `${game} 的题目不能另设目标。`,
  }),
  methodGoal: () => ({
    en: 'The method works only towards the usual goal. Leave out the algorithm, or the goal.',
    zh: '分阶段解法只适用于常规目标。请去掉 algorithm，或者去掉目标。',
  }),
  methodMetric: ({ metric }: { metric: string }) => ({
    en: `The method does not count in ${metric}. Leave out the algorithm, or the metric.`,
    zh: `分阶段解法不按 ${metric} 计步。请去掉 algorithm，或者去掉 metric。`,
  }),
  noSeed: () => ({
    en: 'A seed is needed: any text or number.',
    zh: '需要一个种子（seed），任意文字或数字均可。',
  }),
  illegalMove: ({ number, move, en, zh }: { number: number; move: string; en: string; zh: string }) => ({
    en: `Move ${number} (${move}) is illegal. ${en}`,
    zh: `第 ${number} 步（${move}）不合规则。${zh}`,
  }),
  tooLongToReview: ({ max }: { max: number }) => ({
    en: `This play is too long to review: the limit is ${max} moves.`,
    zh: `这局太长了，无法复盘：最多 ${max} 步。`,
  }),
  tooDeep: ({ max }: { max: number }) => ({
    en: `The brackets are nested too deeply: the limit is ${max} levels.`,
    zh: `括号嵌套得太深了，最多 ${max} 层。`,
  }),
  notJson: () => ({
    en: 'This is not complete JSON. The file may have been cut short, or have a stray comma or quote.',
    zh: '这不是完整的 JSON，文件可能被截断了，或者多了逗号、引号。',
  }),
  damagedRecord: ({ field }: { field: string }) => ({
    en: `This is not a valid record: "${field}" is missing or wrong.`,
    zh: `这不是有效的对局记录：“${field}”缺失或有误。`,
  }),
  newerVersion: () => ({
    en: 'This was made by a newer version of Fewmoves. Update the app to open it.',
    zh: '它来自更新版本的《几步》，请先更新应用。',
  }),
  timeRunsBack: ({ entry }: { entry: number }) => ({
    en: `Entry ${entry} of the record is earlier than the one before it.`,
    zh: `记录中第 ${entry} 项的时间早于前一项。`,
  }),
  impossibleEntry: ({ action }: { action: string }) => ({
    en: `"${action}" is not possible at this point of the play.`,
    zh: `对局进行到此处时不能执行“${action}”。`,
  }),
});
