import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Summary } from '../../../../core/replay.ts';
import { type Attempt, attemptsAt, type Leg, legOf, standingOf } from '../../../../games/slide/speed/attempts.ts';
import { legsOf, parseEvent } from '../../../../games/slide/speed/events.ts';
import { listSummaries } from '../../../storage/records.ts';
import { useListener } from '../../../ui/use-listener.ts';
import type { SlidePlay } from '../play-board.tsx';
import { dealLeg } from './source.ts';

interface Attempts {
  /** Those that are over, or lost already, oldest first. */
  readonly attempts: readonly Attempt[];
  /** The boards of this attempt, up to the one on show. */
  readonly legs: readonly Summary[];
  readonly isOver: boolean;
  readonly standing: ReturnType<typeof standingOf>;
}

/** Follows an event's attempts, and deals each board of a relay or a marathon as the one before it is solved. */
export function useAttempts(play: SlidePlay, place: Leg): Attempts {
  const { speed, run, leg } = place;
  const event = parseEvent(speed);
  const isLast = leg + 1 >= legsOf(event).length;
  const current = play.summary();
  const isOver = current.outcome === 'won' && isLast;

  // Read once for each board and not at each move: there may be many thousands.
  const [stored, setStored] = useState<readonly Summary[]>([]);
  useEffect(() => {
    let isWanted = true;
    void listSummaries('slide').then((found) => isWanted && setStored(found));
    return () => {
      isWanted = false;
    };
  }, [current.id]);

  useListener(play.won, async (solved) => {
    setStored((others) => [...others.filter(({ id }) => id !== solved.id), solved]);
    if (isLast) return;
    await play.newGame(dealLeg({ ...place, leg: leg + 1 }, stored));
    // One clock: looking the next board over is timed too.
    play.clock.start();
  });

  const legs = [...useMemo(() => legsBefore(stored, run, leg), [stored, run, leg]), current];
  const standing = standingOf(legs, play.record.value.logs[0]);
  const hasResult = isOver || standing === 'dnf';
  const attempts = useMemo(() => {
    const all = attemptsAt(event, [...stored.filter(({ id }) => id !== current.id), current]);
    return all.filter((attempt) => hasResult || attempt.run !== run);
  }, [stored, speed, run, isOver, hasResult]);
  return { attempts, legs, isOver, standing };
}

function legsBefore(summaries: readonly Summary[], run: string, leg: number): Summary[] {
  const ofRun = summaries.filter((summary) => legOf(summary)?.run === run && summary.outcome === 'won');
  return Array.from({ length: leg }, (_, at) => ofRun.find((summary) => legOf(summary)?.leg === at) ?? []).flat();
}
