import type { Bilingual } from '../../../core/language.ts';
import type { Mode } from '../../../games/blocks/options.ts';
import { type BlocksState, rulesOf } from '../../../games/blocks/state.ts';
import { catalogue, plural } from '../../i18n/catalogue.ts';

export const MODE_NAMES: Readonly<Record<Mode, Bilingual>> = {
  easy: { en: 'Easy', zh: '简单' },
  extreme: { en: 'Extreme', zh: '极限' },
  duel: { en: 'Two Players', zh: '双人' },
  marathon: { en: 'Marathon', zh: '马拉松' },
  sprint: { en: 'Sprint', zh: '竞速' },
  ultra: { en: 'Ultra', zh: '限时' },
  dig: { en: 'Dig', zh: '挖掘' },
  survival: { en: 'Survival', zh: '生存' },
  practice: { en: 'Practice', zh: '练习' },
  versus: { en: 'Versus', zh: '对战' },
};

export const modeName = catalogue(MODE_NAMES);

const previewsOf = (state: BlocksState): string => state.queue.slice(0, rulesOf(state).previews).join(' ');

export const blocksText = catalogue({
  game: { en: 'Falling Blocks', zh: '下落方块' },
  classic: { en: 'Classic rules', zh: '经典规则' },
  modern: { en: 'Modern rules', zh: '现代规则' },
  newGame: { en: 'New Game', zh: '新游戏' },
  saves: { en: 'Saves', zh: '存档' },
  leaderboard: { en: 'Leaderboard', zh: '排行榜' },
  settings: { en: 'Settings', zh: '设置' },
  instructions: { en: 'Instructions', zh: '说明' },
  fieldEditor: { en: 'Field editor', zh: '场地编辑器' },
  openFumen: { en: 'Step through a fumen', zh: '逐页看 fumen' },
  exportFumen: { en: 'Export as a fumen', zh: '导出为 fumen' },
  analyse: { en: 'Analyse this position', zh: '分析这个局面' },
  pageOf: {
    en: (page: number, count: number) => `Page ${page} of ${count}`,
    zh: (page: number, count: number) => `第 ${page} 页，共 ${count} 页`,
  },
  name: { en: 'Name', zh: '名称' },
  replay: { en: 'Replay', zh: '回放' },
  stats: { en: 'Stats', zh: '数据' },
  holdFirst: { en: 'Hold first', zh: '先暂存' },
  hold: { en: 'Hold', zh: '暂存' },
  next: { en: 'Next', zh: '下一个' },
  score: { en: 'Score', zh: '得分' },
  level: { en: 'Level', zh: '等级' },
  milliseconds: { en: (count: number) => `${count} ms`, zh: (count: number) => `${count} 毫秒` },
  player: { en: (index: number) => `Player ${index + 1}`, zh: (index: number) => `玩家 ${index + 1}` },
  lineCount: { en: (count: number) => plural(count, 'line'), zh: (count: number) => `${count} 行` },
  describeBoard: {
    en: (state: BlocksState) =>
      `The stack is ${plural(state.field.rows.length, 'row')} high. In play: ${state.piece?.kind ?? 'nothing'}. Next: ${previewsOf(state)}.${state.hold ? ` Held: ${state.hold}.` : ''}`,
    zh: (state: BlocksState) =>
      `已堆 ${state.field.rows.length} 行。当前：${state.piece?.kind ?? '无'}。下一个：${previewsOf(state)}。${state.hold ? `暂存：${state.hold}。` : ''}`,
  },
});

export const actionName = catalogue({
  left: { en: 'Move left', zh: '左移' },
  right: { en: 'Move right', zh: '右移' },
  soft: { en: 'Soft drop', zh: '软降' },
  hard: { en: 'Hard drop', zh: '硬降' },
  cw: { en: 'Turn right', zh: '顺时针转' },
  ccw: { en: 'Turn left', zh: '逆时针转' },
  half: { en: 'Half turn', zh: '转半圈' },
  hold: { en: 'Hold', zh: '暂存' },
  pause: { en: 'Start or pause', zh: '开始或暂停' },
  retry: { en: 'Restart', zh: '重来' },
  undo: { en: 'Undo', zh: '撤销' },
  redo: { en: 'Redo', zh: '恢复' },
  hint: { en: 'Hint', zh: '提示' },
});

export const setName = catalogue({
  solo: { en: 'One player', zh: '单人' },
  first: { en: 'Player 1', zh: '玩家 1' },
  second: { en: 'Player 2', zh: '玩家 2' },
  commands: { en: 'Commands', zh: '功能键' },
  gamepad: { en: 'Gamepad', zh: '手柄' },
});
