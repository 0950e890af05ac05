import type { Options } from '../../../core/game.ts';
import { type Log, logHas, PAUSE } from '../../../core/log.ts';
import { attempt, Problem } from '../../../core/problem.ts';
import { isFreshDeal } from '../../../core/record.ts';
import type { Summary } from '../../../core/replay.ts';
import { DNF } from './averages.ts';
import { formatEvent, isUntimed, legsOf, parseEvent, type SpeedEvent } from './events.ts';

/** The session of a solve that names none, as none did in release 0.1.0. */
export const MAIN_SESSION = 'main';

/** What moved the tiles. `mixed` is more than one of the others. */
export const CONTROLS = ['hover', 'mouse', 'keys', 'touch', 'mixed'] as const;
export type Control = (typeof CONTROLS)[number];

export const controlOf = ({ control }: Options): Control | undefined => CONTROLS.find((known) => known === control);

export const together = (one: Control | undefined, other: Control | undefined): Control | undefined =>
  one && other && one !== other ? 'mixed' : (one ?? other);

export const sessionOf = ({ session }: Options): string => (typeof session === 'string' ? session : MAIN_SESSION);

/** Each board of an attempt is a record of its own. These options tie them together. */
export interface Leg {
  /** The event, as `formatEvent` writes it. */
  readonly speed: string;
  /** Shared by the boards of one attempt. */
  readonly run: string;
  /** From 0. */
  readonly leg: number;
  /** The run whose scrambles it plays again. */
  readonly repeats?: string;
}

/** Nothing unless the play is a speed solve. One that names only its event is an attempt by itself. */
export function legOf({ id, options }: { readonly id: string; readonly options: Options }): Leg | undefined {
  const { speed, run, leg, repeats } = options;
  if (typeof speed !== 'string') return undefined;
  const place = { speed, run: typeof run === 'string' ? run : id, leg: typeof leg === 'number' ? leg : 0 };
  return typeof repeats === 'string' ? { ...place, repeats } : place;
}

/** Nothing unless the play is a speed solve, of an event that this version knows. */
export function eventOf({ options: { speed } }: { readonly options: Options }): SpeedEvent | undefined {
  const event = typeof speed === 'string' ? attempt(() => parseEvent(speed)) : undefined;
  return event instanceof Problem ? undefined : event;
}

export interface Totals {
  readonly milliseconds: number;
  readonly stm: number;
  readonly mtm: number;
}

export interface Attempt extends Totals {
  readonly run: string;
  /** The boards played, in order. */
  readonly legs: readonly Summary[];
  /** What averages count: its milliseconds or, in an untimed event, its STM; or else `DNF`. */
  readonly result: number;
  readonly session: string;
  readonly control?: Control;
}

export function totalsOf(legs: readonly Summary[]): Totals {
  const sum = (part: (leg: Summary) => number): number => legs.reduce((total, leg) => total + part(leg), 0);
  return {
    milliseconds: sum(({ milliseconds }) => milliseconds),
    stm: sum(({ totals }) => totals.stm),
    mtm: sum(({ totals }) => totals.mtm),
  };
}

export const isTimed = (summary: Summary): boolean => !isUntimed(legOf(summary)?.speed ?? '');

/** A pause or a restart lets a board be studied off the clock, so either spoils a time as help does. */
export const isSpoiled = (summary: Summary): boolean =>
  summary.assisted || (isTimed(summary) && (summary.paused || summary.restarted));

/** Only a dealt scramble counts towards an event: any other may have been seen before. */
export const counts = (summary: Summary): boolean => legOf(summary) !== undefined && isFreshDeal(summary.origin);

/** The attempts at an event, oldest first. A scramble counts from its first move, and only if it was dealt. */
export function attemptsAt(event: SpeedEvent, summaries: readonly Summary[]): Attempt[] {
  const [name, boards] = [formatEvent(event), legsOf(event).length];
  const runs = new Map<string, Summary[]>();
  const inOrder = (one: Summary, other: Summary): number => (legOf(one)?.leg ?? 0) - (legOf(other)?.leg ?? 0);
  for (const summary of summaries.toSorted((one, other) => inOrder(one, other) || one.startedAt - other.startedAt)) {
    const leg = legOf(summary);
    if (leg?.speed !== name || !summary.begun || !counts(summary)) continue;
    runs.set(leg.run, [...(runs.get(leg.run) ?? []), summary]);
  }
  return Array.from(runs, ([run, legs]) => {
    const totals = totalsOf(legs);
    const isClean = legs.length === boards && legs.every((leg) => leg.outcome === 'won' && !isSpoiled(leg));
    const result = isClean ? totals[isUntimed(name) ? 'stm' : 'milliseconds'] : DNF;
    const control = legs.map(({ options }) => controlOf(options)).reduce(together);
    return { run, legs, ...totals, result, session: sessionOf(legs[0].options), control };
  });
}

/** Whether the play `id` ended an attempt that beat all the others, and they were all made before it. */
export function isNewBest(attempts: readonly Attempt[], id: string): boolean {
  const own = attempts.find(({ legs }) => legs.at(-1)?.id === id);
  if (!own || attempts.length < 2) return false;
  const isBeaten = ({ result, legs }: Attempt): boolean =>
    own.result < result && legs[0].startedAt <= own.legs[0].startedAt;
  return attempts.every((other) => other === own || isBeaten(other));
}

/**
 * How an attempt stands, given its boards so far and the log of the last. A summary does not count a pause until play
 * goes on, but the attempt is lost from the moment that its clock stops.
 */
export function standingOf(legs: readonly Summary[], log: Log): 'practice' | 'clean' | 'spoiled' | 'dnf' {
  if (!legs.every(counts)) return 'practice';
  if (!legs.some(isSpoiled) && !(isTimed(legs[0]) && logHas(log, PAUSE))) return 'clean';
  // Until its first move, a scramble can be skipped for nothing.
  return legs[0].begun ? 'dnf' : 'spoiled';
}
