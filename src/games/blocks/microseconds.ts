/** In a millisecond. Gravity and key repeat count in these, so that their remainders carry as whole numbers. */
export const MICROSECONDS = 1000;

export const microseconds = (milliseconds: number): number => Math.round(milliseconds * MICROSECONDS);

/** The millisecond in which something that is due `at` a microsecond happens. */
export const millisecondOf = (at: number): number => Math.ceil(at / MICROSECONDS);

/**
 * How many steps a held key owes in the millisecond `time`, and the microsecond of its next. One that has been waiting
 * for room owes a single step, and counts on from now. A `period` of 0 goes all the way.
 */
export function repeatsDue(dueAt: number, period: number, time: number): { steps: number; nextAt: number } {
  const now = time * MICROSECONDS;
  if (period === 0) return { steps: Infinity, nextAt: now };
  const first = millisecondOf(dueAt) === time ? dueAt : now;
  const steps = Math.floor((now - first) / microseconds(period)) + 1;
  return { steps, nextAt: first + steps * microseconds(period) };
}
