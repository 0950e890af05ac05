import { REDO, RESTART, UNDO } from '../../core/log.ts';
import { catalogue, plural } from '../i18n/catalogue.ts';
import type { KeyRow } from '../ui/help.tsx';
import { keysOf } from './key-bindings.ts';

export const playText = catalogue({
  hint: { en: 'Hint', zh: '提示' },
  review: { en: 'Review', zh: '复盘' },
  replay: { en: 'Replay', zh: '回放' },
  restart: { en: 'Restart', zh: '重来' },
  keys: { en: 'Keys', zh: '按键设置' },
  more: { en: 'More', zh: '更多' },
  demo: { en: 'Show the solution', zh: '演示解法' },
  playAgain: { en: 'Play again', zh: '再玩一次' },
  freshAttempt: { en: 'Start afresh, unassisted', zh: '这次自己来' },
  another: { en: 'Another like this', zh: '再来一题' },
  nextLevel: { en: 'Next level', zh: '下一关' },
  solved: { en: 'Solved!', zh: '过关！' },
  assisted: { en: 'Assisted', zh: '有电脑帮忙' },
  moves: { en: 'Moves', zh: '步数' },
  undone: { en: 'Undone', zh: '已撤销' },
  redone: { en: 'Redone', zh: '已恢复' },
  restarted: { en: 'Back at the start. Undo brings your moves back.', zh: '已回到开局。点“撤销”可以找回刚才的走法。' },
  moveCount: { en: (count: number) => plural(count, 'move'), zh: (count: number) => `${count} 步` },
  empty: { en: 'empty', zh: '空' },
  cell: {
    en: (x: number, y: number) => `column ${x + 1}, row ${y + 1}`,
    zh: (x: number, y: number) => `第 ${y + 1} 行第 ${x + 1} 列`,
  },
});

export const actionName = catalogue({
  U: { en: 'Up', zh: '向上' },
  D: { en: 'Down', zh: '向下' },
  L: { en: 'Left', zh: '向左' },
  R: { en: 'Right', zh: '向右' },
  act: { en: 'Next piece, new scramble or wait', zh: '换棋子、重新打乱或等一步' },
  undo: { en: 'Undo', zh: '撤销' },
  redo: { en: 'Redo', zh: '恢复' },
  hint: { en: 'Hint', zh: '提示' },
  restart: { en: 'Restart', zh: '重来' },
  peek: { en: 'See the picture', zh: '查看原图' },
});

/** The keys that every puzzle shares, for its help. */
export const sharedKeyRows = (): KeyRow[] =>
  (['undo', 'redo', 'hint', 'restart'] as const).map((action) => [keysOf(action), actionName[action]]);

/** What a screen reader says of an undo, a redo or a restart. Nothing for a move. */
export const describeJump = (action: string): string | undefined =>
  ({ [UNDO]: playText.undone, [REDO]: playText.redone, [RESTART]: playText.restarted })[action];
