import { type ColumnDefinitionBuilder, type Kysely, Migrator, sql } from 'kysely';
import { problems } from '../base/problems.ts';
import type { Database } from './database.ts';

type Migration = (database: Kysely<unknown>, dialect: Database['dialect']) => Promise<void>;

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
const owner = (column: ColumnDefinitionBuilder) => column.notNull().references('accounts.id').onDelete('cascade');

const accountsAndScores: Migration = async (database, dialect) => {
  const table = (name: string) => database.schema.createTable(name);
  const index = (on: string, name: string, columns: string[]) =>
    database.schema.createIndex(`${on}_by_${name}`).on(on).columns(columns);
  const steps = [
    table('settings').addColumn('name', 'text', primary).addColumn('value', 'text', required),
    table('accounts')
      .addColumn('id', 'text', primary)
      .addColumn('name', 'text', required)
      .addColumn('folded_name', 'text', (column) => column.notNull().unique())
      .addColumn('password_hash', 'text', required)
      .addColumn('recovery_hash', 'text')
      .addColumn('created_at', 'bigint', required)
      .addColumn('revision', 'bigint', required)
      .addColumn('used_bytes', 'bigint', required),
    table('sessions')
      .addColumn('token_hash', 'text', primary)
      .addColumn('account_id', 'text', owner)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required),
    index('sessions', 'account', ['account_id']),
    table('spent_captchas').addColumn('challenge', 'text', primary).addColumn('expires_at', 'bigint', required),
    table('rate_counters')
      .addColumn('key', 'text', primary)
      .addColumn('count', 'integer', required)
      .addColumn('expires_at', 'bigint', required),
    table('items')
      .addColumn('account_id', 'text', owner)
      .addColumn('kind', 'text', required)
      .addColumn('key', 'text', required)
      .addColumn('revision', 'bigint', required)
      .addColumn('bytes', 'integer', required)
      .addColumn('value', 'text', required)
      .addPrimaryKeyConstraint('items_key', ['account_id', 'kind', 'key']),
    index('items', 'revision', ['account_id', 'revision']),
    table('deals')
      .addColumn('account_id', 'text', (column) => owner(column).primaryKey())
      .addColumn('id', 'text', required)
      .addColumn('board', 'text', required)
      .addColumn('rules', 'integer', required)
      .addColumn('puzzle', 'text', required)
      .addColumn('starts_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('spent', 'integer', required),
    table('scores')
      .addColumn('id', 'text', primary)
      .addColumn('account_id', 'text', owner)
      .addColumn('board', 'text', required)
      .addColumn('value', 'bigint', required)
      .addColumn('milliseconds', 'bigint', required)
      .addColumn('totals', 'text', required)
      .addColumn('at', 'bigint', required)
      .addColumn('record', 'text', required),
    index('scores', 'account', ['account_id', 'board']),
    // Nothing cascades to a best, because its band's count must go down with it.
    table('bests')
      .addColumn('account_id', 'text', required)
      .addColumn('ladder', 'text', required)
      .addColumn('band', 'bigint', required)
      .addColumn('sort_key', 'bigint', required)
      .addColumn('at', 'bigint', required)
      .addColumn('score_id', 'text', (column) => column.notNull().references('scores.id'))
      .addColumn('expires_at', 'bigint', required)
      .addPrimaryKeyConstraint('bests_key', ['account_id', 'ladder']),
    index('bests', 'rank', ['ladder', 'band', 'sort_key', 'at', 'score_id']),
    index('bests', 'score', ['score_id']),
    table('bands')
      .addColumn('ladder', 'text', required)
      .addColumn('band', 'bigint', required)
      .addColumn('players', 'integer', required)
      .addColumn('expires_at', 'bigint', required)
      .addPrimaryKeyConstraint('bands_key', ['ladder', 'band']),
  ];
  for (const step of steps) await step.execute();
  if (dialect === 'postgres') await sql`alter table rate_counters set unlogged`.execute(database);
};

const onlinePlay: Migration = async (database, dialect) => {
  const table = (name: string) => database.schema.createTable(name);
  const steps = [
    table('matches')
      .addColumn('id', 'text', primary)
      .addColumn('game', 'text', required)
      .addColumn('ended_at', 'bigint', required),
    database.schema.createIndex('matches_by_end').on('matches').column('ended_at'),
    table('match_players')
      .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
      .addColumn('seat', 'integer', required)
      .addColumn('account_id', 'text', (column) => column.references('accounts.id').onDelete('set null'))
      .addColumn('wins', 'integer', required)
      .addColumn('place', 'integer', required)
      .addColumn('rating_before', 'integer')
      .addColumn('rating_after', 'integer')
      .addPrimaryKeyConstraint('match_players_key', ['match_id', 'seat']),
    database.schema.createIndex('match_players_by_account').on('match_players').column('account_id'),
    table('ratings')
      .addColumn('account_id', 'text', owner)
      .addColumn('game', 'text', required)
      .addColumn('rating', 'double precision', required)
      .addColumn('deviation', 'double precision', required)
      .addColumn('volatility', 'double precision', required)
      .addColumn('matches', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addPrimaryKeyConstraint('ratings_key', ['account_id', 'game']),
  ];
  const forSeveralProcesses = [
    table('rooms').addColumn('code', 'text', primary).addColumn('owner', 'text', required),
    table('seekers')
      .addColumn('game', 'text', primary)
      .addColumn('connection', 'text', required)
      .addColumn('key_hash', 'text', required)
      .addColumn('seen_at', 'timestamptz', required),
    // As Socket.IO's adapter expects it.
    table('socket_io_attachments')
      .addColumn('id', 'bigserial', primary)
      .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
      .addColumn('payload', 'bytea'),
  ];
  for (const step of dialect === 'postgres' ? [...steps, ...forSeveralProcesses] : steps) await step.execute();
};

const lineages: Migration = ({ schema }) => schema.alterTable('items').addColumn('lineage', 'text').execute();

const revocations: Migration = async ({ schema }) => {
  await schema.createTable('removals').addColumn('id_hash', 'text', primary).execute();
  await schema
    .alterTable('accounts')
    .addColumn('secrets_revision', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
};

const averages: Migration = async ({ schema }) => {
  await schema.alterTable('scores').addColumn('runs', 'text').execute();
  await schema
    .createTable('streaks')
    .addColumn('account_id', 'text', owner)
    .addColumn('board', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('id', 'text', required)
    .addColumn('value', 'bigint')
    .addPrimaryKeyConstraint('streaks_key', ['account_id', 'board', 'number'])
    .execute();
};

/** They run in the order of their names. One that has been released never changes: add another. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-accounts-and-scores': accountsAndScores,
  '002-online-play': onlinePlay,
  '003-lineages': lineages,
  '004-revocations': revocations,
  '005-averages': averages,
};

/** Brings the schema up to date, wholly or not at all. Any number of processes may do so at once. */
export async function migrate({ sql: db, dialect }: Database, migrations = MIGRATIONS): Promise<void> {
  const steps = Object.entries(migrations).map(([name, run]) => [
    name,
    { up: (database: Kysely<unknown>) => run(database, dialect) },
  ]);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => Object.fromEntries(steps) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw /previously executed migration/.test(String(error)) ? problems.newerDatabase() : error;
}
