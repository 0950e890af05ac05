import * as v from 'valibot';
import { type Attempt, MAIN_SESSION } from '../../../../games/slide/speed/attempts.ts';
import type { Clearing } from '../../../../games/slide/speed/sessions.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Collection } from '../../../storage/collection.ts';
import { randomId } from '../../../storage/id.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { speedSettings } from './settings.ts';

const t = catalogue({ main: { en: 'Main', zh: '默认' } });

/** Ranked runs are timed from the first sight of the scramble, so they keep to a session of their own, which is not listed. */
export const RANKED_SESSION = 'ranked';

const names = new Collection('speed-sessions', v.object({ name: v.string() }));

/** One never changes, so two devices cannot disagree about it, and none sweeps away a solve that it has not seen. */
const clearings = new Collection(
  'speed-clearings',
  v.object({ kind: v.picklist(['delete', 'reset']), runs: v.array(v.string()), at: v.number() }),
);

export interface NamedSession {
  readonly id: string;
  readonly name: string;
}

export interface StoredClearing extends Clearing {
  readonly key: string;
  readonly at: number;
}

/** A session that two devices renamed at once is stored twice, the second time with a suffix. */
const idOf = (key: string): string => key.split('~')[0];

async function listNamed(): Promise<NamedSession[]> {
  const stored = (await names.list()).map(({ key, value }) => ({ id: idOf(key), name: value.name }));
  return stored
    .filter(({ id }, at) => stored.findIndex((other) => other.id === id) === at)
    .sort((one, other) => one.name.localeCompare(other.name));
}

export const listClearings = async (): Promise<StoredClearing[]> =>
  (await clearings.list()).map(({ key, value }) => ({ ...value, key })).sort((one, other) => other.at - one.at);

export interface Sessions {
  readonly all: readonly NamedSession[];
  /** The one that new solves go into. */
  readonly current: NamedSession;
  /** The latest first. Nothing until they are read. */
  readonly clearings?: readonly StoredClearing[];
}

export function useSessions(): Sessions {
  const named = useStored(names.kind, listNamed);
  const all = [{ id: MAIN_SESSION, name: t.main }, ...(named ?? [])];
  const chosen = speedSettings.session.value;
  const current = named ? (all.find(({ id }) => id === chosen) ?? all[0]) : { id: chosen, name: '' };
  return { all, current, clearings: useStored(clearings.kind, listClearings) };
}

export async function startSession(name: string): Promise<void> {
  const id = randomId();
  await names.put(id, { name });
  speedSettings.session.set(id);
}

export const renameSession = (id: string, name: string): Promise<boolean> => names.put(id, { name });

export async function deleteSession(id: string): Promise<void> {
  speedSettings.session.set(MAIN_SESSION);
  for (const { key } of await names.list()) if (idOf(key) === id) await names.remove(key);
}

export const clear = (kind: Clearing['kind'], attempts: readonly Attempt[]): Promise<boolean> =>
  clearings.put(randomId(), { kind, runs: attempts.map(({ run }) => run), at: Date.now() });

export const restore = ({ key }: StoredClearing): Promise<boolean> => clearings.remove(key);
