import { MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES } from './limits.ts';
import { problems } from './problems.ts';

/** Control characters other than tabs, line and page ends, and the end-of-file mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const BINARY = /[\x00-\x08\x0e-\x19]/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with one
const COLOUR = /\x1b\[[\d;]*m/g;

const SAMPLE_BYTES = 512;

function likelyEncodings(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ['utf-16le'];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ['utf-16be'];
  // Without a mark, UTF-16 shows by the zero half of each ASCII character.
  const zero = bytes.subarray(0, SAMPLE_BYTES).indexOf(0);
  if (zero >= 0) return [zero % 2 ? 'utf-16le' : 'utf-16be'].filter(() => isMostlyAscii(bytes, zero % 2));
  // GB18030 contains GBK, which Chinese Windows still writes. Western Windows writes the last, which fits any bytes.
  return ['utf-8', 'gb18030', 'windows-1252'];
}

function isMostlyAscii(bytes: Uint8Array, highByte: number): boolean {
  const highBytes = bytes.subarray(0, SAMPLE_BYTES).filter((_, at) => at % 2 === highByte);
  return highBytes.filter((byte) => byte === 0).length * 2 > highBytes.length;
}

/** A file in whichever encoding it was saved, without its mark and otherwise unchanged. */
export function decodeBytes(bytes: Uint8Array): string {
  for (const encoding of likelyEncodings(bytes)) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // Not this encoding.
    }
  }
  throw problems.notText();
}

/** A file or a paste as text with `\n` line ends. Refuses what is too large or is not text. */
export function decodeText(input: Uint8Array | string): string {
  if (input.length > MAX_INPUT_BYTES) throw problems.tooLarge({ megabytes: MAX_INPUT_MEGABYTES });
  const text = typeof input === 'string' ? input : decodeBytes(input);
  if (BINARY.test(text)) throw problems.notText();
  // Marks turn up in mid-text when files are joined, and zero-width spaces when text is copied from a page.
  return text
    .replace(/[\ufeff\u200b\u200e\u200f\u2060]/g, '')
    .replaceAll('\x1a', '')
    .replace(COLOUR, '')
    .replace(/\r\r\n|\r\n?|[\u2028\u2029]/g, '\n');
}
