import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { common } from '../i18n/common.ts';
import { formatDuration } from '../i18n/format.ts';
import { settings } from '../settings/general.ts';
import { Stat } from './layout.tsx';
import type { PuzzlePlay } from './puzzle-play.ts';

interface ClockStatProps {
  readonly play: PuzzlePlay;
  readonly decimals?: number;
  /** Milliseconds spent before this play, on the same clock. */
  readonly earlier?: number;
}

/** The play's time, unless the player has hidden the clock. */
export function ClockStat({ play, decimals = 0, earlier = 0 }: ClockStatProps): JSX.Element | null {
  const [, redraw] = useState('');
  const isShown = settings.showClock.value;
  const isTicking = isShown && play.clock.isRunning.value;
  useEffect(() => {
    if (!isTicking) return;
    const timer = setInterval(() => redraw(formatDuration(play.elapsed(), decimals)), decimals ? 47 : 200);
    return () => clearInterval(timer);
  }, [play, isTicking, decimals]);
  const elapsed = earlier + play.clock.read() - play.history.value.now.since;
  return isShown ? <Stat label={common.time}>{formatDuration(elapsed, decimals)}</Stat> : null;
}
