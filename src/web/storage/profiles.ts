import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { announceChange } from './changes.ts';
import { accountOf, deleteDatabase, FIRST_PROFILE, profileId } from './database.ts';
import { local } from './local.ts';
import { read, write, writesSettled } from './writes.ts';

export interface Profile {
  readonly id: string;
  /** Empty until the player picks one. */
  readonly name: string;
}

export const MAX_PROFILE_NAME = 20;

interface Schema extends DBSchema {
  profiles: { key: string; value: Profile };
}

async function withList<Result>(action: (list: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const list = await openDB<Schema>('fewmoves', 1, {
    upgrade: (created) => void created.createObjectStore('profiles', { keyPath: 'id' }),
  });
  return action(list).finally(() => list.close());
}

const accountId = accountOf(profileId);

/** The account whose data this page shows. It stays so offline, and after its session has ended. */
export const ownAccount: Profile | undefined =
  accountId === undefined ? undefined : { id: accountId, name: local.get('accountName') ?? '' };

/** The first profile and the one in use always exist, even if nothing was stored about them. An account is alone. */
export async function listProfiles(): Promise<Profile[]> {
  if (ownAccount) return [{ id: profileId, name: ownAccount.name }];
  const stored = await read(() => withList((list) => list.getAll('profiles')), []);
  const implied = [FIRST_PROFILE, profileId].map((id) => ({ id, name: '' }));
  return [...new Map([...implied, ...stored].map((profile) => [profile.id, profile])).values()];
}

export function saveProfile(profile: Profile): Promise<boolean> {
  return write(`profiles/${profile.id}`, async () => {
    await withList((list) => list.put('profiles', profile));
    announceChange({ topic: 'profiles' });
  });
}

export function deleteProfile(id: string): Promise<boolean> {
  return write(`profiles/${id}`, async () => {
    await deleteDatabase(id);
    await withList((list) => list.delete('profiles', id));
    announceChange({ topic: 'profiles' });
  });
}

/** Starts the app afresh at `address` as another player. */
export async function switchProfile(id: string, address: string): Promise<void> {
  await writesSettled();
  local.set('profile', id);
  location.assign(address);
}
