import type { JSX } from 'preact';
import { formatCount } from '../../i18n/format.ts';
import { MedalIcon } from '../../ui/medal.tsx';
import { AWARDS, countOf, type Prize } from './progress.ts';

/** How many of each. */
export function Awards({ prizes }: { prizes: readonly Prize[] }): JSX.Element {
  return (
    <>
      {AWARDS.filter((award) => countOf(prizes, award) > 0).map((award) => (
        <span key={award} class="award">
          <MedalIcon medal={award === 'completed' ? undefined : award} />
          {formatCount(countOf(prizes, award))}
        </span>
      ))}
    </>
  );
}
