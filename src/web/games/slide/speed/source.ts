import { type Deal, originAgain, type PlayRecord } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import { parseBoard } from '../../../../games/slide/notation.ts';
import { type Leg, legOf } from '../../../../games/slide/speed/attempts.ts';
import { formatEvent, legsOf, parseEvent, type SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { routes } from '../../../platform/routes.ts';
import { livesAt, type PlaySource } from '../../../play/source.ts';
import { randomId } from '../../../storage/id.ts';
import { listSummaries } from '../../../storage/records.ts';
import { dealScramble } from '../deal.ts';
import { RANKED_SESSION } from './sessions.ts';
import { eventTitle } from './wording.ts';

export const speedPath = (event: SpeedEvent): string => routes.game('slide').to({ speed: formatEvent(event) });

/** A board of an attempt: that of the run which it repeats, if that came so far, and otherwise a new scramble. */
export function dealLeg(leg: Leg, plays: readonly Summary[] = []): Deal {
  const deal = dealScramble(legsOf(parseEvent(leg.speed))[leg.leg], { ...leg });
  if (leg.repeats === undefined) return deal;
  const seen = plays.find((play) => legOf(play)?.run === leg.repeats && legOf(play)?.leg === leg.leg);
  return { ...deal, puzzle: seen?.identity ?? deal.puzzle, origin: originAgain(deal.origin) };
}

/** A pasted scramble is an attempt by itself. Any other go gets a run of its own, and leaves the first as it was. */
async function dealAgain(record: PlayRecord): Promise<Deal> {
  const { puzzle, options, origin } = record;
  const leg = legOf(record);
  if (!leg || origin.kind === 'custom') return { puzzle, options, origin };
  return dealLeg({ speed: leg.speed, run: randomId(), leg: 0, repeats: leg.run }, await listSummaries('slide'));
}

export function speedSource(event: SpeedEvent): PlaySource {
  const speed = formatEvent(event);
  return {
    holds: livesAt(`speed=${speed}`),
    title: eventTitle(event),
    series: { isFirst: (record) => !legOf(record)?.leg, again: dealAgain },
    deal: () => dealLeg({ speed, run: randomId(), leg: 0 }),
  };
}

/** Ranked runs, played on the speed screen. */
export function onSpeedScreen(source: PlaySource): PlaySource {
  async function deal(): Promise<Deal> {
    const dealt = await source.deal();
    const speed = formatEvent({ kind: 'single', size: parseBoard(dealt.puzzle) });
    return { ...dealt, options: { speed, session: RANKED_SESSION } };
  }
  return { ...source, deal, isEndless: false };
}
