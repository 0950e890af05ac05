import { countHoles, EMPTY, type Field } from '../field.ts';
import { MAX_STACK } from './bitboard.ts';

/** The stack that a bitboard can take and still have room for a piece on top. */
const ROOMY = MAX_STACK - 4;

/** A classic field can be taller than a bitboard. This is the lowest row of a window round most of its surface. */
export function baseRow({ width, rows }: Field): number {
  if (rows.length <= ROOMY) return 0;
  const tops = Array.from({ length: width }, (_, x) => rows.findLastIndex((row) => row[x] !== EMPTY));
  const median = tops.sort((a, b) => a - b)[width >> 1];
  return Math.max(Math.min(rows.length - ROOMY, median - ROOMY / 2), 0);
}

/** The holes below that window and the cells above it. */
export function flawsOutside(field: Field, base: number): number {
  const { width, rows } = field;
  const holes = base === 0 ? 0 : countHoles(field) - countHoles({ width, rows: rows.slice(base) });
  return (
    holes +
    rows
      .slice(base + MAX_STACK)
      .join('')
      .replaceAll(EMPTY, '').length
  );
}
