import { sha256 } from '@noble/hashes/sha2.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Challenge, SolvedCaptcha } from './accounts.ts';

const TRIES_BETWEEN_BREATHS = 4000;

/**
 * Finds the number behind an ALTCHA challenge, letting the page draw now and then. The hash is in JavaScript because
 * plain HTTP on a LAN has no `crypto.subtle`. An answer is good for one request, whatever that request's outcome.
 */
export async function solveCaptcha({ challenge, maxnumber, salt, signature }: Challenge): Promise<SolvedCaptcha> {
  const wanted = hexToBytes(challenge);
  let number = 0;
  for (; number < maxnumber; number++) {
    if (sha256(utf8ToBytes(salt + number)).every((byte, at) => byte === wanted[at])) break;
    if ((number + 1) % TRIES_BETWEEN_BREATHS === 0) await new Promise((resume) => setTimeout(resume));
  }
  return { challenge, salt, signature, number };
}
