import { defineProblems, excerpt } from '../../../../core/problem.ts';
import { isFreshDeal } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import type { Size } from '../../../../games/slide/board.ts';
import { TIMED_HOME } from '../../../../games/slide/home.ts';
import { formatBoard } from '../../../../games/slide/notation.ts';
import { scramble } from '../../../../games/slide/scramble.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { routes } from '../../../platform/routes.ts';
import { livesAt, type PlaySource } from '../../../play/source.ts';
import { randomId } from '../../../storage/id.ts';

export const TIMED_SIZES: readonly Size[] = [3, 4, 5, 6].map((side) => ({ width: side, height: side }));

const problems = defineProblems('numbers', {
  badSize: ({ text }: { text: string }) => ({
    en: `There is no timed board "${text}". Choose 3x3, 4x4, 5x5 or 6x6.`,
    zh: `没有“${text}”这种计时棋盘。请选 3x3、4x4、5x5 或 6x6。`,
  }),
});

const nameOf = ({ width, height }: Size): string => `${width}x${height}`;
const isTimedAt = (size: Size): PlaySource['holds'] => livesAt(TIMED_HOME + nameOf(size));

export const timedPath = (size: Size): string => routes.game('numbers').to({ timed: nameOf(size) });

export const timedSizeOf = (play: Summary): Size | undefined => TIMED_SIZES.find((size) => isTimedAt(size)(play));

export function timedSource(text: string): PlaySource {
  const size = TIMED_SIZES.find((one) => nameOf(one) === text);
  if (!size) throw problems.badSize({ text: excerpt(text) });
  return {
    title: { en: 'Against the clock', zh: '计时挑战' },
    holds: isTimedAt(size),
    deal: () => ({
      puzzle: formatBoard(scramble(size.width, size.height, randomId())),
      origin: { kind: 'dealt' },
      options: { timed: true },
    }),
  };
}

/** A time counts on a board that is new to its player, solved without help. A break only stops the clock. */
export const isFairTime = ({ origin, assisted, restarted }: Summary): boolean =>
  isFreshDeal(origin) && !assisted && !restarted;

/** In milliseconds. */
export function bestTime(size: Size, plays: readonly Summary[]): number | undefined {
  const wins = plays.filter((play) => play.outcome === 'won' && isFairTime(play) && isTimedAt(size)(play));
  return wins.length > 0 ? Math.min(...wins.map(({ milliseconds }) => milliseconds)) : undefined;
}

/** To the tenth of a second, which is enough to tell two tries apart. */
export const formatTime = (milliseconds: number): string => formatDuration(milliseconds, 1);
