import { local } from '../storage/local.ts';
import { signedInAccount } from '../storage/opening.ts';

/** Set while this browser may hold a session, which only the server can end. */
const HINT = 'session';

export const noteSession = (): void => local.set(HINT, 'open');

/** Signing out works offline: the server hears of it at the next chance. */
export async function endLeftSession(): Promise<void> {
  if (!local.get(HINT) || signedInAccount()) return;
  // The client loads only here, so that a page which calls no route does without it.
  await import('./client.ts')
    .then(({ api }) => api('signOut', {}))
    .then(
      () => signedInAccount() || local.remove(HINT),
      () => {},
    );
}
