import { join } from 'node:path';
import type { Database } from '../server/db/database.ts';
import { backUp, restoreFrom, withBackup } from '../server/host/backup.ts';
import { copyDatabase, countAccounts } from '../server/host/copy.ts';
import { problems as hostProblems } from '../server/host/problems.ts';
import { type DataFlags, type DataLocation, locateData, withDatabase } from './data-location.ts';
import { problems } from './problems.ts';
import { errorCode, print, say } from './terminal.ts';
import { UsageError } from './usage.ts';

interface TransferFlags extends DataFlags {
  readonly replace?: boolean;
}

async function save(database: Database, file: string): Promise<void> {
  const accounts = await backUp(database, file).catch((error: unknown) => {
    const isFileError = error instanceof Error && 'syscall' in error && 'path' in error;
    throw isFileError ? problems.unwritableFile({ path: file, code: errorCode(error) }) : error;
  });
  print(say({ en: `Backed up to ${file} (accounts: ${accounts}).`, zh: `已备份到 ${file}（${accounts} 个账号）。` }));
}

/** Fills a database through `copy`. What it held is replaced only when asked, and is first backed up. */
function fill(target: DataLocation, { replace }: TransferFlags, copy: (to: Database) => Promise<number>) {
  async function replaceAll(database: Database): Promise<number> {
    const accounts = await countAccounts(database.sql);
    if (accounts > 0 && !replace) throw hostProblems.notEmpty({ accounts });
    const stamp = new Date().toISOString().replace(/\D/g, '');
    if (accounts > 0) await save(database, join(target.dataFolder, `replaced-${stamp}.sqlite`));
    return copy(database);
  }
  return withDatabase(target, replaceAll, { create: true });
}

export const backup = (file: string, flags: DataFlags): Promise<void> =>
  withDatabase(locateData(flags), (database) => save(database, file));

export async function restore(file: string, flags: TransferFlags): Promise<void> {
  const target = locateData(flags);
  const accounts = await withBackup(file, (from) => fill(target, flags, (to) => restoreFrom(from, to)));
  print(
    say({
      en: `Restored (accounts: ${accounts}). Players sign in again, and their devices send what the backup lacks.`,
      zh: `已恢复 ${accounts} 个账号。玩家需要重新登录，备份中缺少的数据会由他们的设备补上。`,
    }),
  );
}

export async function moveToPostgres(flags: TransferFlags): Promise<void> {
  const target = locateData(flags);
  if (!target.databaseUrl) throw new UsageError(problems.notPostgresUrl({ source: '--database' }));
  const source = { dataFolder: target.dataFolder };
  const accounts = await withDatabase(source, (from) => fill(target, flags, (to) => copyDatabase(from, to)));
  print(
    say({
      en: `Copied (accounts: ${accounts}). Start the server with the same --database. The SQLite file is left as it was.`,
      zh: `已复制 ${accounts} 个账号。请用同样的 --database 启动服务器，原 SQLite 文件保持不变。`,
    }),
  );
}
