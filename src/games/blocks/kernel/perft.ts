import { findRoutes } from '../bot/routes.ts';
import { type Field, parseField, withoutFullRows, withPiece } from '../field.ts';
import { MODERN_HEIGHT, MODERN_WIDTH } from '../options.ts';
import { centred, PIECE_KINDS, type PieceKind, parseQueue } from '../pieces.ts';
import { Kernel, PLAIN_SRS } from './kernel.ts';

/** Each piece multiplies the work by about twenty-five, so even this many would take years on an open field. */
const LONGEST_QUEUE = 12;
/** The last pieces are counted within the kernel, too quickly to be worth a report. */
const AT_ONCE = 4;

/** Told what share of the work is done, from 0 to 1. It may throw, to end the count. */
type OnProgress = (done: number) => void;

/** `perft` by the rules' own moves: slow and plainly right. */
export function plainPerft(queue: string, rows = ''): number {
  function count(field: Field, [kind, ...rest]: readonly PieceKind[]): number {
    const routes = findRoutes(field, centred(kind, MODERN_WIDTH, MODERN_HEIGHT - 1), PLAIN_SRS, 'oneRow');
    if (rest.length === 0) return routes.length;
    return routes.reduce((nodes, { piece }) => nodes + count(withoutFullRows(withPiece(field, piece)), rest), 0);
  }
  return count(parseField(rows, MODERN_WIDTH), parseQueue(queue, 1, LONGEST_QUEUE));
}

/** Counts the ways to place the pieces of `queue` in turn, under plain SRS without half turns, hold or gravity. */
export function perft(queue: string, rows = '', onProgress?: OnProgress): number {
  const kernel = new Kernel({ ...PLAIN_SRS, entryRows: 1 });
  const { countSequences, SCRATCH } = kernel.exports;
  function count(field: Field, kinds: readonly PieceKind[], from: number, share: number): number {
    onProgress?.(from);
    if (kinds.length <= AT_ONCE) {
      const packed = kinds.reduceRight((bits, kind) => (bits << 3) | PIECE_KINDS.indexOf(kind), 0);
      return countSequences(kernel.load(field), packed, kinds.length, SCRATCH.value);
    }
    return kernel.placements(field, kinds[0]).reduce((nodes, placement, index, { length }) => {
      const after = kernel.place(field, placement).field;
      return nodes + count(after, kinds.slice(1), from + (share * index) / length, share / length);
    }, 0);
  }
  const kinds = parseQueue(queue, 1, LONGEST_QUEUE);
  return count(parseField(rows, MODERN_WIDTH), kinds, 0, 1);
}
