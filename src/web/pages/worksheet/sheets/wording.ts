import type { Language } from '../../../../core/language.ts';

const en = {
  name: 'Name',
  date: 'Date',
  mine: 'My moves',
  answers: 'Answers',
  cutOut: 'A set to cut out',
  howToCut: 'Glue this page to card. Cut out the ten pieces along the dashes, and play on the board above them.',
  scan: 'Scan a code to play its puzzle on a screen.',
  unsolvable: 'This puzzle cannot be solved.',
  unknown: 'The solver found no answer.',
  appName: 'Fewmoves',
  par: (moves: number) => `Par ${moves}`,
  target: (moves: number) => `Target ${moves}`,
  sheet: (number: number, count: number) => `Sheet ${number} of ${count}`,
};

const zh: typeof en = {
  name: '姓名',
  date: '日期',
  mine: '我的步数',
  answers: '答案',
  cutOut: '剪下来玩',
  howToCut: '把这一页贴在硬纸板上，沿虚线剪下十个棋子，放到上面的棋盘里玩。',
  scan: '扫二维码，可以在手机上玩这道题。',
  unsolvable: '这道题无解。',
  unknown: '电脑没有找到答案。',
  appName: '几步',
  par: (moves) => `最少 ${moves} 步`,
  target: (moves) => `目标 ${moves} 步`,
  sheet: (number, count) => `第 ${number} 张，共 ${count} 张`,
};

/** The sheets are pure drawings, so they are handed their language. */
export const sheetText: Readonly<Record<Language, typeof en>> = { en, zh };
