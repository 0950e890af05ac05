import { useEffect, useState } from 'preact/hooks';
import type { Day } from '../../sources/daily/calendar.ts';
import { currentDay } from '../../sources/daily/today.ts';

const CHECK_MILLISECONDS = 15_000;

/** It looks at the clock now and then, since a timer set for midnight would miss a sleep or a change of zone. */
export function useToday(): Day {
  const [today, setToday] = useState(currentDay);
  useEffect(() => {
    const timer = setInterval(() => setToday(currentDay()), CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
