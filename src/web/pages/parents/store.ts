import * as v from 'valibot';
import { parseJson } from '../../../core/json.ts';
import { attempt } from '../../../core/problem.ts';
import { limitsKey, tallyKey } from '../../settings/limits.ts';
import { local } from '../../storage/local.ts';
import { NO_TIME, type Tally, tallyAt, tallySchema } from './tally.ts';

/** Minutes a day, minutes between rests, and the ids of what is not shown. 0 minutes is no limit. */
const limitsSchema = v.object({ minutes: v.number(), restAfter: v.number(), hidden: v.array(v.string()) });

export type Limits = v.InferOutput<typeof limitsSchema>;

const NO_LIMITS: Limits = { minutes: 0, restAfter: 0, hidden: [] };

export function readNote<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  const json = attempt(() => parseJson(local.get(key) ?? 'null'));
  const parsed = v.safeParse(schema, json);
  return parsed.success ? parsed.output : undefined;
}

export const hasLimits = (profile: string): boolean => local.get(limitsKey(profile)) !== undefined;

export const readLimits = (profile: string): Limits => readNote(limitsKey(profile), limitsSchema) ?? NO_LIMITS;

export function writeLimits(profile: string, limits: Limits): void {
  const isAny = limits.minutes > 0 || limits.restAfter > 0 || limits.hidden.length > 0;
  if (isAny) local.set(limitsKey(profile), JSON.stringify(limits));
  else local.remove(limitsKey(profile));
}

export const readTally = (profile: string): Tally =>
  tallyAt(readNote(tallyKey(profile), tallySchema) ?? NO_TIME, Date.now());

export const writeTally = (profile: string, tally: Tally): void => local.set(tallyKey(profile), JSON.stringify(tally));

export function forgetLimits(profile: string): void {
  for (const key of [limitsKey(profile), tallyKey(profile)]) local.remove(key);
}

/** Those of accounts that are signed out too. */
export function forgetAllLimits(): void {
  for (const key of [...local.keys(limitsKey('')), ...local.keys(tallyKey(''))]) local.remove(key);
}
