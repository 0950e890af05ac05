import { catalogue, plural } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import type { KeyRow } from '../ui/help.tsx';

export const playText = catalogue({
  hint: { en: 'Hint', zh: '提示' },
  review: { en: 'Review', zh: '复盘' },
  replay: { en: 'Replay', zh: '回放' },
  restart: { en: 'Restart', zh: '重来' },
  more: { en: 'More', zh: '更多' },
  demo: { en: 'Show the solution', zh: '演示解法' },
  playAgain: { en: 'Play again', zh: '再玩一次' },
  freshAttempt: { en: 'Start afresh, unassisted', zh: '重新挑战（不计辅助）' },
  another: { en: 'Another like this', zh: '再来一题' },
  nextLevel: { en: 'Next level', zh: '下一关' },
  solved: { en: 'Solved!', zh: '过关！' },
  assisted: { en: 'Assisted', zh: '用了辅助' },
  moves: { en: 'Moves', zh: '步数' },
  undone: { en: 'Undone', zh: '已撤销' },
  redone: { en: 'Redone', zh: '已重做' },
  restarted: { en: 'Back at the start. Undo brings your moves back.', zh: '已回到开局。撤销可以找回刚才的走法。' },
  moveCount: { en: (count: number) => plural(count, 'move'), zh: (count: number) => `${count} 步` },
  empty: { en: 'empty', zh: '空' },
  cell: {
    en: (x: number, y: number) => `column ${x + 1}, row ${y + 1}`,
    zh: (x: number, y: number) => `第 ${y + 1} 行第 ${x + 1} 列`,
  },
});

/** The keys that every puzzle shares, for its help. */
export function sharedKeyRows(): KeyRow[] {
  return [
    [['Z'], common.undo],
    [['Y'], common.redo],
    [['H'], playText.hint],
    [['R'], playText.restart],
  ];
}
