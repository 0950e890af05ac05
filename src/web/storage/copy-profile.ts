import { database } from './database.ts';
import { committed, writesSettled } from './writes.ts';

const STORES = ['records', 'summaries', 'documents', 'files', 'setAside'] as const;

/** Fills the new profile `to` with all that `from` holds, or fails and leaves it empty. */
export async function copyProfile(from: string, to: string): Promise<void> {
  await writesSettled();
  const reading = (await database(from)).transaction(STORES);
  const contents = await Promise.all(
    STORES.map((name) => Promise.all([reading.objectStore(name).getAllKeys(), reading.objectStore(name).getAll()])),
  );
  const writing = (await database(to)).transaction(STORES, 'readwrite');
  await committed(writing, async () => {
    for (const [index, [keys, values]] of contents.entries()) {
      const store = writing.objectStore(STORES[index]);
      await Promise.all(values.map((value, at) => store.put(value, store.keyPath === null ? keys[at] : undefined)));
    }
  });
}
