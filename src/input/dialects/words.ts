import { attempt, excerpt, Problem } from '../../core/problem.ts';
import { kekeTitle, readKekeLevels } from '../../games/words/keke.ts';
import { findLevel } from '../../games/words/levels/index.ts';
import { formatLevel, parseLevel } from '../../games/words/notation.ts';
import { mostly, plain, splitCells } from '../cells.ts';
import type { Dialect } from '../dialect.ts';
import type { Puzzle, Reading } from '../entry.ts';
import { problems } from '../problems.ts';
import { simplified } from '../simplified.ts';

const HEADER = /^\s*(title|author|solution|nudge|hide|rules|spell)\s*[:：](?![udlr](?:[\s+/]|$))/i;
const UNIT = /^(\p{Ll}[\p{Ll}\d_-]*|[@\p{Lu}][\p{Lu}\d_-]*)(:[udlr])?$/u;

const isCell = (cell: string): boolean => /^[.#]?$/.test(cell) || cell.split('+').every((unit) => UNIT.test(unit));

/** A whole level on one line begins with its headers too, but goes on to rows. Above a grid, a rule is only quoted. */
function isHeader(line: string, isAboveGrid = false): boolean {
  const hasEmptyCell = /\/(\. |[^/]* \.)/.test(line);
  return HEADER.test(line) && !hasEmptyCell && (isAboveGrid || !/\/[^/]*\bIS\b/.test(line));
}

function readStrict(text: string): Puzzle {
  const scene = parseLevel(text);
  return { puzzle: formatLevel(scene), title: scene.headers.title, moves: scene.headers.solution };
}

function tidy(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  const areHeaders = lines.map((line, at) => isHeader(line, at < lines.length - 1));
  const headers = lines.filter((_, at) => areHeaders[at]).map((line) => line.replace(HEADER, '$1: '));
  const rows = splitCells(lines.filter((_, at) => !areHeaders[at]).join('\n'));
  return [...headers, ...rows.map((row) => row.map((cell) => cell || '.').join(' '))].join('\n');
}

function read(text: string): Puzzle {
  const level = /[/\n]/.test(text.trim()) ? undefined : findLevel(simplified(plain(text)));
  if (level) return { puzzle: level.puzzle, title: text.trim() };
  if (!/[/\n]/.test(text) && !isRow(text)) throw problems.notAPuzzle({ text: excerpt(text.trim()) });
  // Only the strict reader can tell where the headers of a one-line level end.
  const isOneLineWithHeaders = HEADER.test(text) && !text.includes('\n');
  return readStrict(isOneLineWithHeaders ? text : tidy(text));
}

function isRow(line: string): boolean {
  if (findLevel(simplified(line))) return false;
  const cells = splitCells(line).flat();
  // A sentence typed as its Chinese tiles read is a row too, so that it is refused as one and not taken for a title.
  const marksRow = (cell: string): boolean => ['IS', '是', '.'].includes(cell);
  return isHeader(line) || cells.some(marksRow) || mostly(cells, isCell);
}

const isWhole = (row: string): boolean =>
  /\bYOU\b/.test(plain(row)) && /\bWIN\b/.test(plain(row)) && /\p{Ll}/u.test(row);

function readJson(data: object): Reading[] | undefined {
  const levels: unknown = 'levels' in data ? data.levels : [data];
  if (!Array.isArray(levels) || !levels.some((level) => level?.ascii !== undefined)) return undefined;
  return readKekeLevels({ levels }).map((level, at) => {
    const read = level instanceof Problem ? level : attempt(() => readStrict(level));
    return read instanceof Problem ? { problem: read, title: kekeTitle(levels[at]) || undefined } : read;
  });
}

function titleIn(text: string): string | undefined {
  const title = text.includes('\n') ? /^ *title *[:：](.*)/im : /(?:^|\/)title:((?:\\.|[^\\/]){0,200})/i;
  return title.exec(text)?.[1].replaceAll('\\/', '/').trim();
}

const fileSet: Dialect['fileSet'] = {
  endings: ['.l', '.ld'],
  read: async (files) => (await import('../level-files/levelpack.ts')).readLevelpack(files),
};

export const dialect: Dialect = { game: 'words', read, isRow, isHeader, isWhole, readJson, titleIn, fileSet };
