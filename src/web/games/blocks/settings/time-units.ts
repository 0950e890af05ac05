import { toHandlingTime } from '../../../../games/blocks/options.ts';

export const TIME_UNITS = ['ms', 'frames'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

const MILLISECONDS_IN: Readonly<Record<TimeUnit, number>> = { ms: 1, frames: 1000 / 60 };

export const toMilliseconds = (count: number, unit: TimeUnit): number => toHandlingTime(count * MILLISECONDS_IN[unit]);

/** To three decimals, which give back any number of frames as it was typed. */
export const inUnit = (milliseconds: number, unit: TimeUnit): number =>
  Number((milliseconds / MILLISECONDS_IN[unit]).toFixed(3));
