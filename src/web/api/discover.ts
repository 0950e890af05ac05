import { batch } from '@preact/signals';
import * as v from 'valibot';
import { CAPABILITIES_PATH, capabilitiesSchema } from '../../protocol/capabilities.ts';
import { local } from '../storage/local.ts';
import { fetchPatiently, isReachable, type Offer, serverOffer } from './server.ts';

async function askOffer(): Promise<Offer> {
  const response = await fetchPatiently(`${import.meta.env.BASE_URL}api/${CAPABILITIES_PATH}`);
  const { version, accounts, registration } = v.parse(capabilitiesSchema, await response.json());
  // A static host answers with the file public/api/v1/server, which has no version.
  if (!accounts) return version === '' ? 'none' : 'guests';
  return registration ? 'open' : 'members';
}

/** Asks the server what it offers. Without an answer, the last one stands. */
export async function discoverServer(): Promise<Offer> {
  const offer = await askOffer().catch(() => undefined);
  batch(() => {
    if (offer) serverOffer.value = offer;
    isReachable.value = offer !== undefined;
  });
  local.set('server', serverOffer.peek());
  return serverOffer.peek();
}
