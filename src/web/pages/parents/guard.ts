import { profileId } from '../../storage/database.ts';
import { hasLimits } from './store.ts';

/** Whether a change of players may go ahead. It takes the PIN if this page's player has limits, or one that it `touches`. */
export async function parentAllows(...touches: string[]): Promise<boolean> {
  return ![profileId, ...touches].some(hasLimits) || (await import('./ask-parent.tsx')).askParent();
}
