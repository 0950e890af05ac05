import { type IDBPDatabase, unwrap } from 'idb';

/**
 * WebKit freezes a page that it keeps for the back button, transactions and all, and every later page then waits on
 * their locks for ever. So they are aborted first. A play loses nothing by it: see `leaveForRescue`.
 */
export function abortBeforeFreezing<Schema>(connection: IDBPDatabase<Schema>, close: () => void): void {
  const raw = unwrap(connection as IDBPDatabase);
  const begin = raw.transaction.bind(raw);
  const unfinished = new Set<IDBTransaction>();
  raw.transaction = (...args) => {
    const transaction = begin(...args);
    unfinished.add(transaction);
    for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => unfinished.delete(transaction));
    return transaction;
  };

  // Unit tests run without a page.
  globalThis.addEventListener?.('pagehide', function abortAll({ persisted }) {
    if (!persisted) return;
    removeEventListener('pagehide', abortAll);
    // What was waiting on them would wake to an error, so the page starts afresh instead.
    if (unfinished.size > 0) addEventListener('pageshow', () => location.reload());
    for (const transaction of unfinished) {
      try {
        transaction.abort();
      } catch {
        // It is committing already, and needs no more of the page.
      }
    }
    close();
  });
}
