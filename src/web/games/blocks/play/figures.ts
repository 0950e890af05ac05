import { linesDone } from '../../../../games/blocks/lock.ts';
import type { BlocksOptions, Mode } from '../../../../games/blocks/options.ts';
import { isEndlessDig } from '../../../../games/blocks/rubble.ts';
import { surgeOf } from '../../../../games/blocks/scoring.ts';
import { type BlocksState, rulesOf } from '../../../../games/blocks/state.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { formatCount, formatDuration } from '../../../i18n/format.ts';
import { isRace } from '../scores/ranking.ts';

export const figureName = catalogue({
  score: { en: 'Score', zh: '得分' },
  level: { en: 'Level', zh: '等级' },
  lines: { en: 'Lines', zh: '行数' },
  left: { en: 'To go', zh: '剩余' },
  dug: { en: 'Dug', zh: '已挖' },
  lasted: { en: 'Lasted', zh: '坚持' },
  surge: { en: 'Surge', zh: '蓄力' },
  time: { en: 'Time', zh: '用时' },
  timeLeft: { en: 'Time left', zh: '倒计时' },
  pieces: { en: 'Pieces', zh: '块数' },
  attack: { en: 'Attack', zh: '攻击' },
  pps: { en: 'PPS', zh: '块/秒' },
  apm: { en: 'APM', zh: '攻击/分' },
  faults: { en: 'Faults', zh: '多余按键' },
});

export type Figure = keyof typeof figureName;

const PACE: readonly Figure[] = ['pps', 'apm', 'faults'];
const CLASSIC = [['score', 'level', 'lines'], ['time']] as const;

type Sides = readonly [readonly Figure[], readonly Figure[]];

/** What each mode shows, to the left of the well and to its right. The first is the one that counts. */
const FIGURES: Readonly<Record<Mode, Sides>> = {
  easy: CLASSIC,
  extreme: CLASSIC,
  duel: CLASSIC,
  marathon: [['score', 'level', 'lines', 'time'], PACE],
  sprint: [['left', 'time', 'pieces'], PACE],
  ultra: [['score', 'timeLeft', 'lines'], PACE],
  dig: [['left', 'time', 'pieces'], PACE],
  survival: [['lasted', 'lines', 'pieces'], PACE],
  practice: [['score', 'lines', 'pieces', 'attack'], PACE],
  versus: [['attack', 'lines', 'time', ...PACE], []],
};

export function figuresOf(options: BlocksOptions): Sides {
  const [left, right] = FIGURES[options.mode];
  if (isEndlessDig(options)) return [left.with(0, 'dug'), right];
  return [options.surge ? left.with(left.indexOf('lines'), 'surge') : left, right];
}

/** Whether the game's time is its result, and so is shown in tenths. */
export const isOnTheClock = (options: BlocksOptions): boolean => isRace(options) || options.mode === 'survival';

/** `time` may be ahead of the state's own, which moves only when something happens. */
export function figureOf(figure: Figure, state: BlocksState, time = state.time): string {
  const { totals, options } = state;
  // A rate over the first moments would be noise.
  const seconds = Math.max(time / 1000, 1);
  switch (figure) {
    case 'score':
      return formatCount(totals.score);
    case 'left':
      return String(Math.max(options.lines - linesDone(state), 0));
    case 'dug':
      return String(linesDone(state));
    case 'surge':
      return String(surgeOf(state.chain));
    case 'lasted':
    case 'time':
      return formatDuration(time, isOnTheClock(options) ? 1 : 0);
    case 'timeLeft':
      return formatDuration(Math.max(rulesOf(state).timeLimit - time, 0) + 999);
    case 'pps':
      return (totals.pieces / seconds).toFixed(2);
    case 'apm':
      return ((60 * totals.attack) / seconds).toFixed(1);
    default:
      return String(totals[figure]);
  }
}
