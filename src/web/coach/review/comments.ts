import type { PlayedStage } from '../../../core/method.ts';
import type { Review } from '../../../core/review.ts';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { inLanguage } from '../../i18n/language.ts';
import type { Slip } from './review-frame.tsx';

const t = catalogue({
  move: {
    en: (number: number, move: string) => `Move ${number}: ${move}`,
    zh: (number: number, move: string) => `第 ${number} 步：${move}`,
  },
  best: { en: 'A best move.', zh: '最佳走法。' },
  lost: { en: (count: number) => `Lost ${plural(count, 'move')}.`, zh: (count: number) => `多走 ${count} 步。` },
  roughly: {
    en: (count: number) => `Lost about ${plural(count, 'move')} (an estimate).`,
    zh: (count: number) => `大约多走 ${count} 步（估计）。`,
  },
  fatal: { en: 'This made the puzzle unwinnable.', zh: '这一步之后就无法过关了。' },
  fatalMark: { en: 'fatal', zh: '走不通了' },
  better: { en: (move: string) => ` Better: ${move}.`, zh: (move: string) => `不如：${move}。` },
  inStage: { en: (goal: string) => `${goal}. `, zh: (goal: string) => `${goal}。` },
  pending: { en: 'Not judged yet.', zh: '还没算到这一步。' },
  unknown: { en: 'The solver could not judge it in the time.', zh: '电脑没来得及算出这一步好不好。' },
  found: { en: 'No better move was found, though there may be one.', zh: '没找到更好的走法，不过也许有。' },
  unsolvable: { en: 'There is no way to win from here.', zh: '从这里已经过不了关了。' },
  end: { en: 'The end of the play', zh: '对局到此结束' },
  solved: { en: 'Solved.', zh: '已过关。' },
  left: {
    en: (count: number, isProved: boolean) => `${isProved ? '' : 'At most '}${plural(count, 'move')} from the goal.`,
    zh: (count: number, isProved: boolean) => `离过关${isProved ? '还差' : '至多还差'} ${count} 步。`,
  },
});

export function slipsOf({ moves, lost, positions, fatal }: Review): Slip[] {
  return moves.flatMap((_, at) => {
    if (at === fatal) return { at, cost: Number.MAX_VALUE, label: t.fatalMark };
    const cost = lost[at] ?? (positions[at].better ? positions[at].roughLoss : undefined) ?? 0;
    return cost > 0 ? { at, cost, label: `${lost[at] === null ? '≈' : ''}+${cost}` } : [];
  });
}

function verdictOn({ lost, positions, fatal }: Review, at: number): string {
  const { status, better, roughLoss = 0 } = positions[at];
  if (at === fatal) return t.fatal;
  if (lost[at] !== null) return lost[at] ? t.lost(lost[at]) : t.best;
  if (better && roughLoss > 0) return t.roughly(roughLoss);
  if (status === 'unsolvable') return t.unsolvable;
  if (status === 'pending' || positions[at + 1].status === 'pending') return t.pending;
  return better || status === 'unknown' ? t.unknown : t.found;
}

export const stageAt = ({ stages }: Review, at: number): PlayedStage | undefined => stages?.find(({ to }) => at < to);

/** A headline and a detail on the move played at a position. */
export function commentOn(review: Review, at: number, describe: (move: string) => string): [string, string?] {
  const { status, distance, better } = review.positions[at];
  if (at < review.moves.length) {
    const advice = better ? t.better(describe(better)) : '';
    const stage = stageAt(review, at);
    const purpose = stage ? t.inStage(inLanguage(stage.goal)) : '';
    return [t.move(at + 1, describe(review.moves[at])), purpose + verdictOn(review, at) + advice];
  }
  if (distance === undefined) return [t.end, status === 'unsolvable' ? t.unsolvable : undefined];
  return [t.end, distance === 0 ? t.solved : t.left(distance, status === 'optimal')];
}
