import { attempt, Problem } from '../core/problem.ts';
import { DELIMITERS } from './cells.ts';
import { splitRecords } from './csv.ts';
import type { Dialect } from './dialect.ts';
import type { Puzzle, Reading } from './entry.ts';
import { readGoal, withGoal } from './goals.ts';
import { MAX_PUZZLE_LENGTH } from './limits.ts';
import { problems } from './problems.ts';

const LINK = /^https?:\/\/[^?]*\?([^#]*)/;
/** A number or a name before a board, as in `12. BOARD` or `start = BOARD`. */
const LABEL = /^\s*(?:(\d+)(?:[.)、]\s|\s\s)|([^:：=/]{1,60})[:：=])(.*)/;
/** Rows with slashes, or a list of numbers. After a label, anything less may well be the rest of a title. */
const BOARD = /\/|(\d\W+){3}/;
/** What a spreadsheet has for a missing value. */
const NOT_GIVEN = /^#?n\/a$/i;

/** What stands beside a puzzle, as in a table. */
interface Beside extends Pick<Puzzle, 'title' | 'moves'> {
  readonly goal?: string;
}

/** Reads `text` as exactly one puzzle. What is given beside it overrides what it brings itself. */
export function readOne(dialect: Dialect, text: string, beside: Beside = {}): Reading {
  if (text.length > MAX_PUZZLE_LENGTH) return { problem: problems.puzzleTooLong({ max: MAX_PUZZLE_LENGTH }) };
  const query = new URLSearchParams(LINK.exec(text.trim())?.[1]);
  const written = query.get('puzzle') || text;
  const title = beside.title || query.get('title') || undefined;
  const read = attempt(() => dialect.read(written));
  if (read instanceof Problem) return { problem: read, title: title ?? dialect.titleIn?.(written) };
  // A second board in the place of the moves is the goal.
  const inMoves = readGoal(dialect, beside.moves);
  const moves = (inMoves ? undefined : beside.moves) ?? read.moves;
  return withGoal({ ...read, title: title ?? read.title, moves }, readGoal(dialect, beside.goal) ?? inMoves);
}

/** A table's `moves` column often holds a count, which is no solution. */
export const movesIn = (field: string | undefined): string | undefined =>
  field === undefined || /^\s*[\d.]+\s*$/.test(field) ? undefined : field.trim();

/** The puzzle after a line's label, if there is one. */
export function readLabelled(dialect: Dialect, line: string): Puzzle | undefined {
  const [, number, name, rest = ''] = LABEL.exec(line) ?? [];
  const reading = BOARD.test(rest) ? readOne(dialect, rest, { title: number ?? name.trim() }) : undefined;
  return reading && 'puzzle' in reading ? reading : undefined;
}

/** Reads a line: a puzzle, `PUZZLE<tab>MOVES`, or a row of a table without headings that has one puzzle in it. */
export function readLine(dialect: Dialect, line: string): Reading {
  const [first, second] = line.trimStart().split('\t', 2);
  const leading = readOne(dialect, first, { moves: movesIn(second) });
  if ('puzzle' in leading || leading.problem.code === 'input.badGoal' || line.length > MAX_PUZZLE_LENGTH)
    return leading;
  const whole = second === undefined ? leading : readOne(dialect, line);
  if ('puzzle' in whole && !first.includes('/')) return whole;

  for (const delimiter of [...DELIMITERS, ':', '：']) {
    const fields = splitRecords(line, delimiter)[0]?.fields ?? [];
    const [grid, ...others] = fields.filter((field) => field.includes('/') && !NOT_GIVEN.test(field));
    if (fields.length < 2 || !grid || others.length > 0) continue;
    const at = fields.indexOf(grid);
    const reading = readOne(dialect, grid, { title: at > 0 ? fields[0] : undefined, moves: movesIn(fields[at + 1]) });
    if ('puzzle' in reading || delimiter === '\t') return reading;
  }
  return readLabelled(dialect, line) ?? leading;
}
