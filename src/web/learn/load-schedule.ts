import { isShownAtAll } from '../settings/shown-games.ts';
import { dayAt } from '../sources/daily/calendar.ts';
import { mistakes } from '../storage/mistakes.ts';
import { listDrills } from '../storage/records.ts';
import { useStored } from '../storage/use-stored.ts';
import { type Schedule, scheduleOf } from './schedule.ts';

const listShown = async () => (await mistakes.list()).filter(({ value }) => isShownAtAll(value.game));

export const loadSchedule = async (): Promise<Schedule> =>
  scheduleOf(await listShown(), await listDrills(), dayAt(Date.now()));

/** Follows reviews and drills in any tab. Undefined until it has been read. */
export function useSchedule(): Schedule | undefined {
  const kept = useStored(mistakes.kind, listShown);
  const drills = useStored('records', listDrills);
  return kept && drills && scheduleOf(kept, drills, dayAt(Date.now()));
}
