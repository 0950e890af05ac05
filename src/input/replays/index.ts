import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import lzString from 'lz-string';
import { parseJson } from '../../core/json.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { createRecord, customOrigin, type PlayRecord } from '../../core/record.ts';
import { summarize } from '../../core/replay.ts';
import { resolveOptions } from '../../games/blocks/options.ts';
import { blocks } from '../../games/blocks/rules.ts';
import { decodeText } from '../decode.ts';
import { replayJstris } from './jstris.ts';
import { problems } from './problems.ts';
import type { Replayed } from './table.ts';
import { replayTetrio } from './tetrio.ts';

/** Every Jstris code begins so: it is `{"c":` once packed. */
const JSTRIS_CODE = /N4Igxi[\w+$\s-]+/;
/** A Sprint of 1,000 lines takes a third of this. Packed text can swell by the square of its length. */
const LONGEST_CODE = 120_000;
const LINKS = { Jstris: /jstris\.jezevec10\.com/i, 'TETR.IO': /tetr\.io/i };

function unpack(code: string): unknown {
  const json = code.length <= LONGEST_CODE && lzString.decompressFromEncodedURIComponent(code);
  const data = attempt(() => parseJson(json || ''));
  if (data instanceof Problem) throw problems.damaged({ site: 'Jstris' });
  return data;
}

function replayText(text: string): Replayed {
  if (text.startsWith('{')) {
    const data = parseJson(text);
    const has = (key: string): boolean => Object.hasOwn(Object(data), key);
    if (has('c') && has('d')) return replayJstris(data);
    if (has('replay') || has('endcontext')) return replayTetrio(data);
    throw problems.unknown();
  }
  const code = JSTRIS_CODE.exec(text)?.[0].replace(/\s/g, '');
  if (code) return replayJstris(unpack(code));
  const [site] = Object.entries(LINKS).find(([, link]) => link.test(text)) ?? [];
  throw site ? problems.link({ site }) : problems.unknown();
}

/** A solo game from Jstris or TETR.IO, as a record of ours. The same game always gives the same record. */
export async function readReplay(input: Uint8Array | string): Promise<PlayRecord> {
  const { site, title, startedAt, like, table } = replayText((await decodeText(input)).trim());
  const { log, queue, pieces, lines, kicks } = table;
  if (pieces === 0) throw problems.damaged({ site });
  const options = resolveOptions({ mode: 'practice', imported: like, queue: queue.join(''), pieces, kicks });
  const id = bytesToHex(sha256(utf8ToBytes(JSON.stringify([options.queue, startedAt, log])))).slice(0, 32);
  const begun = createRecord(blocks, { puzzle: site, origin: customOrigin(title), options }, { id, startedAt });
  const record = { ...begun, logs: [log.slice(0, log.findLastIndex(([, move]) => move.startsWith('put:')) + 1)] };
  // A stack may be higher there than it may here.
  const summary = attempt(() => summarize(blocks, record));
  if (summary instanceof Problem || summary.totals.lines !== lines) throw problems.diverges({ site });
  return record;
}
