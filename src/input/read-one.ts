import { attempt, Problem } from '../core/problem.ts';
import { DELIMITERS } from './cells.ts';
import { splitRecords } from './csv.ts';
import type { Dialect } from './dialect.ts';
import type { Puzzle, Reading } from './entry.ts';
import { MAX_PUZZLE_LENGTH } from './limits.ts';
import { problems } from './problems.ts';

const LINK = /^https?:\/\/[^?]*\?([^#]*)/;

/** Reads `text` as exactly one puzzle. What is given beside it, as in a table, overrides what it brings itself. */
export function readOne(dialect: Dialect, text: string, { title, moves }: Omit<Puzzle, 'puzzle'> = {}): Reading {
  if (text.length > MAX_PUZZLE_LENGTH) return { problem: problems.puzzleTooLong({ max: MAX_PUZZLE_LENGTH }) };
  const query = LINK.exec(text.trim())?.[1];
  const read = attempt(() => dialect.read((query && new URLSearchParams(query).get('puzzle')) || text));
  if (read instanceof Problem) return { problem: read, title };
  return { ...read, title: title || read.title, moves: moves ?? read.moves };
}

/** A table's `moves` column often holds a count, which is no solution. */
export const movesIn = (field: string | undefined): string | undefined =>
  field === undefined || /^\s*[\d.]+\s*$/.test(field) ? undefined : field.trim();

/** Reads a line: a puzzle, `PUZZLE<tab>MOVES`, or a row of a table without headings that has one puzzle in it. */
export function readLine(dialect: Dialect, line: string): Reading {
  const [first, second] = line.trimStart().split('\t', 2);
  const leading = readOne(dialect, first, { moves: movesIn(second) });
  if ('puzzle' in leading || line.length > MAX_PUZZLE_LENGTH) return leading;
  const whole = second === undefined ? leading : readOne(dialect, line);
  if ('puzzle' in whole && !first.includes('/')) return whole;

  for (const delimiter of [...DELIMITERS, ':', '：']) {
    const fields = splitRecords(line, delimiter)[0]?.fields ?? [];
    const [grid, ...others] = fields.filter((field) => field.includes('/'));
    if (fields.length < 2 || !grid || others.length > 0) continue;
    const at = fields.indexOf(grid);
    const reading = readOne(dialect, grid, { title: at > 0 ? fields[0] : undefined, moves: movesIn(fields[at + 1]) });
    if ('puzzle' in reading || delimiter === '\t') return reading;
  }
  return leading;
}
