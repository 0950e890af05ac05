import { useRef } from 'preact/hooks';
import { linesDone } from '../../../../games/blocks/lock.ts';
import type { BlocksState } from '../../../../games/blocks/state.ts';
import { markAtLines, scoreAt } from '../../../../games/blocks/tally.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { settings } from '../../../settings/general.ts';
import type { Pace } from '../player-view.tsx';
import type { Best } from '../scores/best.ts';
import { type Gap, scoreGap, timeGap } from '../scores/gap.ts';
import { isRace } from '../scores/ranking.ts';
import { resultOf } from '../scores/scores.ts';
import { blocksSettings } from '../settings/settings.ts';
import { isOnTheClock } from './figures.ts';

const t = catalogue({ pace: { en: 'Pace', zh: '差距' } });

/** A race by its time at these lines, Ultra by its score at this time, and Marathon by its score at these lines. */
function gapOf(state: BlocksState, { tally }: Best): Gap | undefined {
  const { options, time, totals } = state;
  if (options.mode === 'ultra') return scoreGap(totals.score, scoreAt(tally, time));
  const mark = markAtLines(tally, Math.min(linesDone(state), options.lines));
  if (!mark || options.lines === 0) return undefined;
  return isRace(options) ? timeGap(time, mark.time) : scoreGap(totals.score, mark.score);
}

/** How the game stood to the best at its last clear. Until there is one, and where nothing can be compared, the best itself. */
export function usePace(id: string, state: BlocksState, best: Best | undefined): Pace | undefined {
  const lines = linesDone(state);
  const seen = useRef<{ readonly id: string; readonly lines: number; readonly atClear?: BlocksState }>(undefined);
  // A game that is opened halfway does not know when it last cleared.
  if (seen.current?.id !== id) seen.current = { id, lines };
  else if (seen.current.lines !== lines) seen.current = { id, lines, atClear: state };
  const { options } = state;
  if (!best || !blocksSettings.pace.value || (isOnTheClock(options) && !settings.showClock.value)) return undefined;
  const gap = seen.current.atClear && gapOf(seen.current.atClear, best);
  if (gap) return { ...gap, label: t.pace };
  const { summary } = best;
  return {
    label: common.best,
    text: isOnTheClock(options) ? formatDuration(summary.milliseconds, 1) : resultOf(summary),
  };
}
