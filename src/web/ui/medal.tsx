import type { JSX } from 'preact';
import type { Medal } from '../../core/bests.ts';
import { catalogue } from '../i18n/catalogue.ts';
import './medal.css';

export const medalName = catalogue({
  gold: { en: 'Gold', zh: '金牌' },
  silver: { en: 'Silver', zh: '银牌' },
  bronze: { en: 'Bronze', zh: '铜牌' },
  completed: { en: 'Completed', zh: '已完成' },
});

export const RIBBON = 'm15 30-5 15 7-2.5 4 5L25 34zm18 0 5 15-7-2.5-4 5L23 34z';

/** Each has its own emblem, so that they differ without colour. */
export const EMBLEMS = {
  gold: 'm24 11.5 2.9 6.3 6.8.8-5 4.7 1.3 6.8-6-3.4-6 3.4 1.3-6.8-5-4.7 6.8-.8z',
  silver: 'm24 12 8 9-8 9-8-9z',
  bronze: 'M24 15.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z',
  completed: 'm15.5 21.5 2.7-2.7 3.6 3.6 8-8 2.7 2.7-10.7 10.7z',
};

/** A medal, or without one the plain seal of a finished puzzle. */
export function MedalIcon({ medal }: { medal?: Medal }): JSX.Element {
  const kind = medal ?? 'completed';
  return (
    <svg class={`medal ${kind}`} viewBox="0 0 48 48" role="img" aria-label={medalName[kind]}>
      {medal && <path class="ribbon" d={RIBBON} />}
      <circle class="rim" cx="24" cy="21" r="18" />
      <circle class="face" cx="24" cy="21" r="14.5" />
      <path class="shine" d="M12 19a12.2 12.2 0 0 1 10-10" />
      <path class="emblem" d={EMBLEMS[kind]} />
    </svg>
  );
}
