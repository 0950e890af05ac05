import { isShownAtAll } from '../settings/limits.ts';
import { dayAt } from '../sources/daily/calendar.ts';
import type { Keyed } from '../storage/collection.ts';
import { type Mistake, mistakes } from '../storage/mistakes.ts';
import { listDrills } from '../storage/records.ts';
import { useStored } from '../storage/use-stored.ts';
import { type Schedule, scheduleOf } from './schedule.ts';

/** Without those of a game that a parent has put away. */
export const listShownMistakes = async (): Promise<Keyed<Mistake>[]> =>
  (await mistakes.list()).filter(({ value }) => isShownAtAll(value.game));

export const loadSchedule = async (): Promise<Schedule> =>
  scheduleOf(await listShownMistakes(), await listDrills(), dayAt(Date.now()));

/** Follows reviews and drills in any tab. Undefined until it has been read. */
export function useSchedule(): Schedule | undefined {
  const kept = useStored(mistakes.kind, listShownMistakes);
  const drills = useStored('records', listDrills);
  return kept && drills && scheduleOf(kept, drills, dayAt(Date.now()));
}
