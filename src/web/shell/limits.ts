import { limitsKey } from '../settings/limits.ts';
import { profileId } from '../storage/database.ts';
import { local } from '../storage/local.ts';

async function enforceIfAny(): Promise<void> {
  if (!local.get(limitsKey(profileId))) return;
  await import('../pages/parents/keeper.tsx').then(({ enforceLimits }) => enforceLimits(), console.error);
}

/** Resolves once this player's limits are in force. It also takes up any that a parent sets in another tab. */
export function followLimits(): Promise<void> {
  for (const event of ['storage', 'pageshow']) addEventListener(event, enforceIfAny);
  return enforceIfAny();
}
