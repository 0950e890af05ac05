import * as v from 'valibot';
import type { Account } from '../../protocol/accounts.ts';
import { CLOCK_TOLERANCE, runRefusals } from '../../protocol/boards.ts';
import { Refusal } from '../../protocol/refusals.ts';
import { id as idSchema } from '../../protocol/values.ts';
import { HOUR, SECOND } from '../base/durations.ts';
import { randomId } from '../base/secrets.ts';
import type { Tables } from '../db/tables.ts';
import type { Call, Handlers } from '../http/handler.ts';
import { spend } from '../http/rate-limits.ts';
import { findBoard } from './ladders.ts';
import { addScore, findRanked } from './scores.ts';
import { addToStreak } from './streaks.ts';

const DEAL_LIFETIME = 2 * HOUR;

const identified = v.object({ id: idSchema });

/** Takes the player's open deal for this record. Whatever the verdict, no other record can use it. */
async function spendDeal({ database: { sql }, account }: Call<Account>, record: unknown): Promise<Tables['deals']> {
  if (!v.is(identified, record)) throw runRefusals.notDealt();
  const own = { account_id: account.id, id: record.id };
  const deal = await sql
    .updateTable('deals')
    .set({ spent: 1 })
    .where((row) => row.and({ ...own, spent: 0 }))
    .returningAll()
    .executeTakeFirst();
  if (deal) return deal;
  for (const table of ['deals', 'scores'] as const) {
    const seen = sql.selectFrom(table).select('id').where('account_id', '=', own.account_id).where('id', '=', own.id);
    if (await seen.executeTakeFirst()) throw runRefusals.repeated();
  }
  throw runRefusals.notDealt();
}

const inSeconds = (milliseconds: number): number => Math.round(milliseconds / (SECOND / 10)) / 10;

export const runHandlers: Handlers<'deal' | 'submit'> = {
  async deal({ board: boardId, countdown }, call) {
    await spend(call, 'runsByAccount', call.account.id);
    const board = findBoard(boardId);
    const { rules, puzzle, options, par } = await call.referee.deal({ board, seed: randomId() });
    // The clock starts only now, however long the puzzle took to make.
    const startsAt = call.now() + countdown;
    const deal = { id: randomId(), board: board.id, rules, puzzle };
    const row = { ...deal, starts_at: startsAt, expires_at: startsAt + DEAL_LIFETIME, spent: 0 };
    const owned = { account_id: call.account.id, ...row };
    await call.database.write(async (sql) => {
      await sql
        .insertInto('deals')
        .values(owned)
        .onConflict((conflict) => conflict.column('account_id').doUpdateSet(row))
        .execute();
      await addToStreak(sql, owned);
    });
    return { ...deal, game: board.game, options, par, expiresAt: row.expires_at };
  },

  async submit({ record, again }, call) {
    // Read before any waiting, so that a busy server costs nobody their run.
    const at = call.now();
    await spend(call, 'runsByAccount', call.account.id);
    const earlier = again && v.is(identified, record) && (await findRanked(call.database, call.account.id, record.id));
    if (earlier) return earlier;
    const { id, board, rules, puzzle, starts_at, expires_at } = await spendDeal(call, record);
    if (at > expires_at) throw runRefusals.expired();
    const verdict = await call.referee.judge({ board: findBoard(board), rules, puzzle, startsAt: starts_at, record });
    if ('refusal' in verdict) throw new Refusal(verdict.refusal, verdict.status);

    const { value, milliseconds } = verdict;
    if (Math.abs(at - starts_at - milliseconds) > CLOCK_TOLERANCE) {
      throw runRefusals.offClock({ claimed: inSeconds(milliseconds), measured: inSeconds(at - starts_at) });
    }
    const score = { id, board, value, milliseconds, at, totals: JSON.stringify(verdict.totals), runs: null };
    return addScore(call.database, { ...score, account_id: call.account.id, record: verdict.record });
  },
};
