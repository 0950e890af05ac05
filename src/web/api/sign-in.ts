// The ways into an account. A page belongs to one profile for life, so after each the caller loads a new one.

import { defineProblems } from '../../core/problem.ts';
import type { Account } from '../../protocol/accounts.ts';
import type { Input } from '../../protocol/routes.ts';
import { limitsKey, tallyKey } from '../settings/limits.ts';
import { database, profileId } from '../storage/database.ts';
import { finishErasing } from '../storage/erase.ts';
import { local } from '../storage/local.ts';
import { copyProfile, handDownSettings } from '../storage/new-profile.ts';
import { accountProfile, chooseAccount } from '../storage/opening.ts';
import { ownAccount } from '../storage/profiles.ts';
import { api } from './client.ts';
import { holdCode, storeCode } from './recovery-code.ts';
import { noteSession } from './session.ts';

const problems = defineProblems('account', {
  noStorage: () => ({
    en: 'This browser is refusing storage, which an account needs. Allow it for this site, then sign in.',
    zh: '浏览器不允许存储数据，无法使用账号。请允许本站存储后再登录。',
  }),
});

/** Room for the account's name and a recovery code, several times over. */
const PROBE = ' '.repeat(1024);
const BROUGHT = `brought.${profileId}`;

/** Before the server is asked, since it makes the account or spends the code whether or not the answer can be kept. */
async function prepareDevice(): Promise<void> {
  local.set('probe', PROBE);
  const isKept = local.get('probe') === PROBE;
  local.remove('probe');
  if (!isKept) throw problems.noStorage();
  await finishErasing();
}

function join(account: Account): void {
  chooseAccount(account, profileId);
  noteSession();
}

export async function signIn(form: Input<'signIn'>): Promise<void> {
  await prepareDevice();
  join((await api('signIn', form)).account);
}

export async function recover(form: Input<'recover'>): Promise<void> {
  await prepareDevice();
  const welcome = await api('recover', form);
  holdCode(welcome);
  join(welcome.account);
}

/** Games that went into one account are that person's, so the next to register here must ask for them. */
export const wereGamesBrought = (): boolean => local.get(BROUGHT) !== undefined;

/** A new account is no way out of a parent's limits, nor a fresh day. */
function handDownLimits(profile: string): void {
  for (const keyOf of [limitsKey, tallyKey]) {
    const note = local.get(keyOf(profileId));
    if (note) local.set(keyOf(profile), note);
  }
}

/** Only a guest's games are brought: never those of an account whose page this still is. */
export async function register(form: Input<'register'>, { bringsGames }: { bringsGames: boolean }): Promise<void> {
  await prepareDevice();
  const welcome = await api('register', form);
  const profile = accountProfile(welcome.account.id);
  const brings = bringsGames && !ownAccount;
  storeCode({ ...welcome, gamesStayed: brings });
  handDownLimits(profile);
  join(welcome.account);
  const filling = brings ? copyProfile(profile) : database(profile).then(handDownSettings);
  const hasFailed = await filling.then(
    () => false,
    () => true,
  );
  if (brings && !hasFailed) local.set(BROUGHT, 'yes');
  holdCode({ ...welcome, gamesStayed: brings && hasFailed });
}
