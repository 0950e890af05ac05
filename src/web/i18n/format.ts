import { locale } from './language.ts';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** `1:05`, `1:02:05`, or with three decimals `1:05.250`. Never rounds up. */
export function formatDuration(milliseconds: number, decimals = 0): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const whole = `${hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes}:${twoDigits(seconds % 60)}`;
  const fraction = String(Math.floor(milliseconds) % 1000).padStart(3, '0');
  return decimals ? `${whole}.${fraction.slice(0, decimals)}` : whole;
}

/** `9.870` or `1:02.500`, as speed solvers write times. */
export const formatSeconds = (milliseconds: number): string => formatDuration(milliseconds, 3).replace(/^0:0?/, '');

/** `12,345`, in both languages. The first use of `Intl` loads its tables, which would stall a game for several frames. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function formatDateTime(time: number): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
}

export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString(locale.value, { dateStyle: 'medium' });
