import type { Summary } from '../../../core/replay.ts';
import { counts, eventOf, isSpoiled, isTimed, legOf } from '../../../games/slide/speed/attempts.ts';
import { DNF } from '../../../games/slide/speed/averages.ts';
import { deletedRuns } from '../../../games/slide/speed/sessions.ts';
import type { Category, Measure } from '../../coach/coach.ts';
import { looseCategory, puzzleMeasures, timeToWin } from '../../coach/measures.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { inLanguage } from '../../i18n/language.ts';
import { pictureIdOf } from './deal.ts';
import { dealtPar } from './endless.ts';
import { hasQuickPar } from './par.ts';
import { listClearings } from './speed/sessions.ts';
import { eventTitle, formatTime } from './speed/wording.ts';
import { sizeName, slideText } from './wording.ts';

const t = catalogue({
  picture: { en: (size: string) => `${size} picture`, zh: (size: string) => `${size} 图片` },
  numbers: { en: (size: string) => `${size} speed`, zh: (size: string) => `${size} 竞速` },
  pace: { en: 'Tiles a second', zh: '每秒步数' },
});

/** Only a uniformly random board, played by itself, counts towards its size's bests. */
export function categoryOf(summary: Summary): Category {
  const par = dealtPar(summary.options);
  if (summary.origin.kind !== 'dealt' || par) return { ...looseCategory(summary), par };
  const event = eventOf(summary);
  if (event && event.kind !== 'single') {
    const key = `${event.kind}-${sizeName(event.size)}`;
    return { key, name: inLanguage(eventTitle(event)), isMixed: event.kind === 'relay' || event.kind === 'marathon' };
  }
  const rows = summary.identity.split('/');
  const size = sizeName({ width: rows[0].split(' ').length, height: rows.length });
  const kind = pictureIdOf(summary.options) ? 'picture' : 'numbers';
  return { key: `${kind}-${size}`, name: t[kind](size) };
}

export const provesPar = (summary: Summary): boolean =>
  !legOf(summary) && hasQuickPar(summary.identity.split(/[ /]/).length, summary.origin);

/** What the timer calls a DNF is one here too. */
export const voidMark = (summary: Summary): string | undefined =>
  counts(summary) && isSpoiled(summary) ? formatTime(DNF) : undefined;

/** A solve that was deleted from its session holds no best here either. */
export async function struckOff(plays: readonly Summary[]): Promise<Set<string>> {
  const deleted = deletedRuns(await listClearings());
  return new Set(plays.filter((play) => deleted.has(legOf(play)?.run ?? '')).map(({ id }) => id));
}

export function measures(): Measure[] {
  const [steps, , efficiency] = puzzleMeasures('stm', slideText.steps);
  const pace: Measure = {
    label: t.pace,
    better: 'higher',
    of: ({ totals, milliseconds }) => (1000 * totals.stm) / milliseconds,
    format: (tiles) => tiles.toFixed(2),
  };
  const timed = (measure: Measure): Measure => ({
    ...measure,
    of: (summary, par) => (isTimed(summary) ? measure.of(summary, par) : undefined),
  });
  return [timed(timeToWin()), steps, timed(pace), efficiency];
}
