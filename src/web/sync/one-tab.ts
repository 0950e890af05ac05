import { profileId } from '../storage/database.ts';
import { local } from '../storage/local.ts';

const NAME = `syncing.${profileId}`;
const HEARTBEAT = 1000;
const LEASE = 3 * HEARTBEAT;

const isLeased = (): boolean => Math.abs(Date.now() - Number(local.get(NAME) ?? 0)) < LEASE;

/** Plain HTTP has no locks. A lease can let two tabs overlap, which costs a repeated request but no data. */
async function underLease<Result>(work: () => Promise<Result>): Promise<Result> {
  while (isLeased()) await new Promise((resume) => setTimeout(resume, HEARTBEAT / 4));
  const renew = (): void => local.set(NAME, String(Date.now()));
  const heartbeat = setInterval(renew, HEARTBEAT);
  renew();
  return work().finally(() => {
    clearInterval(heartbeat);
    local.remove(NAME);
  });
}

/** Runs `work` once no other tab of this profile is running its own. */
export async function inOneTab<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks ? navigator.locks.request(`fewmoves.${NAME}`, work) : underLease(work);
}
