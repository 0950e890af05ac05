import * as v from 'valibot';
import { checksum } from '../../../core/checksum.ts';
import { local } from '../../storage/local.ts';
import { readNote } from './store.ts';
import { MINUTE } from './tally.ts';

const KEY = 'parentPin';
const TRIES_IN_A_ROW = 5;
/** Long enough for a parent to notice a reset that a child has asked for. */
const RESET_AFTER = 24 * 60 * MINUTE;

export const PIN_LENGTH = 4;

const pinSchema = v.object({
  /** It only keeps the PIN from being read at a glance: no hash hides four digits. */
  check: v.string(),
  wrong: v.optional(v.number(), 0),
  wrongAt: v.optional(v.number(), 0),
  /** When a forgotten PIN stops being asked for. */
  resetsAt: v.optional(v.number()),
});

const read = (): v.InferOutput<typeof pinSchema> | undefined => readNote(KEY, pinSchema);
const write = (pin: v.InferInput<typeof pinSchema>): void => local.set(KEY, JSON.stringify(pin));

/** A Chinese keyboard may give full-width digits. */
export const digitsOf = (typed: string): string => typed.normalize('NFKC').replace(/\D/g, '').slice(0, PIN_LENGTH);

export const resetTime = (): number | undefined => read()?.resetsAt;

export const hasPin = (): boolean => !!read() && Date.now() < (resetTime() ?? Number.POSITIVE_INFINITY);

/** Returns whether the device kept it. */
export function setPin(pin: string): boolean {
  write({ check: checksum(pin) });
  return read()?.check === checksum(pin);
}

export const removePin = (): void => local.remove(KEY);

/** The right PIN also calls off a reset. After a run of wrong ones, each try must wait a minute. */
export function tryPin(typed: string): 'right' | 'wrong' | 'wait' {
  const pin = read();
  if (!pin) return 'right';
  if (pin.wrong >= TRIES_IN_A_ROW && Math.abs(Date.now() - pin.wrongAt) < MINUTE) return 'wait';
  const isRight = pin.check === checksum(typed);
  write(isRight ? { check: pin.check } : { ...pin, wrong: pin.wrong + 1, wrongAt: Date.now() });
  return isRight ? 'right' : 'wrong';
}

export function beginReset(): void {
  const pin = read();
  if (pin) write({ ...pin, resetsAt: pin.resetsAt ?? Date.now() + RESET_AFTER });
}
