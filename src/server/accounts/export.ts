import type { Account } from '../../protocol/accounts.ts';
import type { Output } from '../../protocol/routes.ts';
import { RECORD_KIND } from '../../protocol/sync.ts';
import type { Sql } from '../db/database.ts';
import { itemOf } from '../saves/items.ts';

export async function exportAccount(sql: Sql, account: Account): Promise<Output<'exportAccount'>> {
  const { id, name } = account;
  const rows = await sql.selectFrom('items').selectAll().where('account_id', '=', id).orderBy('revision').execute();
  const scores = await sql
    .selectFrom('scores')
    .select(['id', 'board', 'value', 'at', 'record'])
    .where('account_id', '=', id)
    .orderBy('at')
    .execute();
  const sessions = await sql
    .selectFrom('sessions')
    .select(['created_at as createdAt', 'expires_at as expiresAt'])
    .where('account_id', '=', id)
    .orderBy('created_at')
    .execute();
  const ratings = await sql
    .selectFrom('ratings')
    .select(['game', 'rating', 'deviation', 'matches', 'wins'])
    .where('account_id', '=', id)
    .execute();
  const matches = await sql
    .selectFrom('match_players')
    .innerJoin('matches', 'matches.id', 'match_id')
    .select(['game', 'ended_at as endedAt', 'wins', 'place', 'rating_after as rating'])
    .where('account_id', '=', id)
    .orderBy('ended_at')
    .execute();

  const items = rows.map(itemOf).filter(({ value }) => value !== null);
  const records = items.filter(({ kind }) => kind === RECORD_KIND).map(({ value }) => value);
  const documents = items
    .filter(({ kind }) => kind !== RECORD_KIND)
    .map(({ kind, key, value }) => ({ kind, key, value }));
  return {
    backup: 'fewmoves',
    format: 1,
    account,
    profiles: [{ id, name, records, documents, files: [], setAside: [] }],
    scores: scores.map((score) => ({ ...score, record: JSON.parse(score.record) })),
    sessions,
    ratings,
    matches,
  };
}
