import { routes } from '../../platform/routes.ts';
import { type Day, dayAt, formatDay } from './calendar.ts';
import { FIRST_DAY } from './schedule.ts';

export const dailyPath = (game: string, day: Day): string => routes.game(game).to({ daily: formatDay(day) });

/** The day whose dailies are out. A device whose clock was never set gets the first. */
export const currentDay = (): Day => Math.max(dayAt(Date.now()), FIRST_DAY);
