import { accountOf, profileId } from '../storage/database.ts';
import { local } from '../storage/local.ts';
import { ownAccount } from '../storage/profiles.ts';
import { api, discoverServer } from './client.ts';

/** Set while this browser may hold a session, which only the server can end. */
export const SESSION_HINT = 'session';

/** Signing out works offline: the server hears of it at the next chance. */
export async function endLeftSession(): Promise<void> {
  if (!local.get(SESSION_HINT) || accountOf(local.get('profile'))) return;
  await api('signOut', {}).then(
    () => local.remove(SESSION_HINT),
    () => {},
  );
}

/** No tab, nor a page that the back button revives, goes on showing an account that was left. */
function leaveWithTheAccount(): void {
  const check = (): void => {
    if (local.get('profile') !== profileId) location.replace(import.meta.env.BASE_URL);
  };
  addEventListener('storage', ({ key }) => (key === null || key.endsWith('.profile')) && check());
  addEventListener('pageshow', check);
}

/** Starts all that involves a server. The app never waits for it. */
export async function connect(): Promise<void> {
  const meet = () => Promise.all([discoverServer(), endLeftSession()]);
  addEventListener('online', meet);
  void meet();
  if (!ownAccount) return;
  leaveWithTheAccount();
  (await import('../sync/scheduler.ts')).keepInSync();
}
