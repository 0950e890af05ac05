import { type Client, createClient } from '../../protocol/client.ts';
import { Refusal } from '../../protocol/refusals.ts';
import { fetchPatiently, isReachable } from './server.ts';

const send = createClient(import.meta.env.BASE_URL, fetchPatiently);

export const isUnreachable = (error: unknown): boolean => error instanceof Refusal && error.status === 0;

/** The session has ended, or the browser's is now someone else's. */
export const needsSignIn = (error: unknown): boolean =>
  error instanceof Refusal && ['server.signedOut', 'sync.otherAccount'].includes(error.code);

/** Calls a route of the server. Throws a `Refusal`. */
export const api: Client = async (name, input) => {
  try {
    const output = await send(name, input);
    isReachable.value = true;
    return output;
  } catch (error) {
    isReachable.value = !isUnreachable(error);
    throw error;
  }
};
