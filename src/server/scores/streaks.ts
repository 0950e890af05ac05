// Averages are of runs dealt one after another. Each is a DNF from its deal until it is ranked, so leaving one hides nothing.
import { averageOf, DNF } from '../../games/slide/speed/averages.ts';
import { AVERAGED_RUNS, averageBoardOf } from '../../protocol/boards.ts';
import { digest } from '../base/secrets.ts';
import type { Sql } from '../db/database.ts';
import type { Tables } from '../db/tables.ts';

/** One more than an average takes, since the next run may be dealt while the last is being judged. */
const KEPT_RUNS = AVERAGED_RUNS + 1;

type Dealt = Pick<Tables['streaks'], 'id' | 'account_id' | 'board'>;
export type StreakRun = Pick<Tables['streaks'], 'id' | 'value'>;

/** `sql` must hold the player's row in `deals`, so that two deals cannot take one number. */
export async function addToStreak(sql: Sql, { id, account_id, board }: Dealt): Promise<void> {
  if (!averageBoardOf(board)) return;
  const { last } = await sql
    .selectFrom('streaks')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where((row) => row.and({ account_id, board }))
    .executeTakeFirstOrThrow();
  const number = (last ?? 0) + 1;
  await sql.insertInto('streaks').values({ account_id, board, number, id, value: null }).execute();
  await sql
    .deleteFrom('streaks')
    .where((row) => row.and({ account_id, board }))
    .where('number', '<=', number - KEPT_RUNS)
    .execute();
}

/** `null` makes the run a DNF again. */
export async function setStreakValue(sql: Sql, { id, account_id }: Dealt, value: number | null): Promise<void> {
  await sql
    .updateTable('streaks')
    .set({ value })
    .where((row) => row.and({ account_id, id }))
    .execute();
}

/** The runs that end with this one, oldest first, and no more than an average takes. */
export async function streakUpTo(sql: Sql, { id, account_id, board }: Dealt): Promise<StreakRun[]> {
  const runs = await sql
    .selectFrom('streaks')
    .select(['id', 'value'])
    .where((row) => row.and({ account_id, board }))
    .orderBy('number')
    .execute();
  return runs.slice(0, runs.findIndex((run) => run.id === id) + 1).slice(-AVERAGED_RUNS);
}

/** The id of the average that a run ends. */
export const averageId = (runId: string): string => digest(`average/${runId}`).slice(0, runId.length);

/** The score of the average that ends with `last`, if the runs make one. It replays as that run. */
export function averageScore(last: Tables['scores'], runs: readonly StreakRun[]): Tables['scores'] | undefined {
  const board = averageBoardOf(last.board);
  const times = runs.map(({ value }) => value ?? DNF);
  const average = averageOf(times, AVERAGED_RUNS) ?? DNF;
  if (!board || average === DNF) return undefined;
  return { ...last, id: averageId(last.id), board: board.id, value: Math.round(average), runs: JSON.stringify(runs) };
}
