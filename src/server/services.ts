import type { PasswordCost } from './accounts/passwords.ts';
import type { Database } from './db/database.ts';
import type { Log } from './log.ts';
import type { Referee } from './scores/referee.ts';

/** What the server's parts are handed. They reach for nothing else, so a test can swap any of it. */
export interface Services {
  readonly database: Database;
  readonly log: Log;
  readonly referee: Referee;
  readonly passwordCost: PasswordCost;
  /** A captcha takes at most this many hashes to solve. */
  readonly captchaTries: number;
  /** How much each account may sync. */
  readonly storageBytes: number;
  now(): number;
}
