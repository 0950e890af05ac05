import type { Summary } from '../../../core/replay.ts';
import { shownAs } from '../../../games/index.ts';
import type { Category, Coach } from '../../coach/coach.ts';
import { categoryOf } from '../../coach/measures.ts';
import { type Entrance, entrances } from '../../games/index.ts';
import { isShown } from '../../settings/limits.ts';
import { loadDaily } from '../../sources/daily/daily-source.ts';
import { listSummaries } from '../../storage/records.ts';
import { type Rivals, rivalsOfPlays } from '../../storage/rivals.ts';
import { dayOfPlay } from '../daily/results.ts';

/** One play in the history. */
export interface Row {
  readonly summary: Summary;
  readonly coach: Coach;
  readonly category: Category;
  readonly par?: number;
  readonly rivals?: Rivals;
  /** The player has deleted it from their results. */
  readonly isStruckOff?: boolean;
}

async function dailyPar(summary: Summary): Promise<number | undefined> {
  const day = dayOfPlay(summary);
  return day === undefined ? undefined : (await loadDaily(summary.game, day)).par;
}

async function rowsOf(
  { id, coach: load }: Entrance,
  plays: readonly Summary[],
  rivals: ReadonlyMap<string, Rivals>,
): Promise<Row[]> {
  const begun = plays.filter((summary) => summary.begun && shownAs(summary) === id);
  if (begun.length === 0) return [];
  const coach = await load();
  const pars = await Promise.all(begun.map(dailyPar));
  const struckOff = await coach.struckOff?.(begun);
  return begun.map((summary, index) => {
    const category = categoryOf(coach, summary);
    const par = pars[index] ?? category.par;
    return { summary, coach, category, par, rivals: rivals.get(summary.id), isStruckOff: struckOff?.has(summary.id) };
  });
}

/** Every play of a shown game in which a move was made, oldest first. It reads summaries only, and replays nothing. */
export async function loadRows(): Promise<Row[]> {
  const rivals = new Map((await rivalsOfPlays.list()).map(({ key, value }) => [key, value]));
  const plays = await listSummaries();
  const shown = entrances.filter(({ id }) => isShown(id));
  const rows = (await Promise.all(shown.map((entrance) => rowsOf(entrance, plays, rivals)))).flat();
  return rows.sort((a, b) => a.summary.startedAt - b.summary.startedAt);
}
