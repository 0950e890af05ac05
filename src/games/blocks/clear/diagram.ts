import { parseField, withCells, withoutFullRows } from '../field.ts';
import { writeFumen } from '../fumen.ts';
import { MODERN_WIDTH } from '../options.ts';
import { pieceOn } from '../pieces.ts';
import type { Clears } from './solve.ts';

/** For one queue, a page for each piece. For more, a page for each solution, with a queue that it serves. */
export function fumenOfClears(rows: string, { placements, solutions }: Clears): string {
  if (!placements?.length) {
    return writeFumen(
      solutions.map(({ field, queue }) => ({ field: parseField(field, MODERN_WIDTH), comment: queue })),
    );
  }
  let next = parseField(rows, MODERN_WIDTH);
  return writeFumen(
    placements.map(({ kind, cells }) => {
      const field = next;
      next = withoutFullRows(withCells(field, cells, kind));
      return { field, piece: pieceOn(kind, cells) };
    }),
  );
}
