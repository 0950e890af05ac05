import type { Direction } from '../../core/direction.ts';
import { plainMoves } from '../../core/plain-moves.ts';
import { excerpt } from '../../core/problem.ts';
import { MAX_MOVES, MAX_NAME_LENGTH, MAX_NOUNS, MAX_SIDE, MAX_STACK, MAX_UNITS } from './limits.ts';
import { problems } from './problems.ts';
import { createScene, type Headers, type Scene, type Stack, type Unit, versionIn } from './scene.ts';
import { wordsListedIn } from './spelling.ts';
import { isWord, type Vocabulary } from './vocabulary.ts';

const HEADER_KEYS = ['title', 'author', 'solution', 'nudge', 'hide', 'rules', 'spell'] as const;
/** A colon that is followed by a lone facing letter belongs to a unit, as in `belt:u`. */
const HEADER_START = new RegExp(`^(?:(${HEADER_KEYS.join('|')}):(?![udlr](?:[\\s+/]|$))|([a-z]+):(?=\\s))`, 'i');
const UNIT = /^([^:]*)(?::([udlr]))?$/;
const NAME = /^\p{L}[\p{L}\p{N}_-]*$/u;
const LETTERS = /^@[\p{Lu}\d]+$/u;

/** In the one-line form a slash ends a header, so a backslash shields one inside it. */
const shield = (value: string): string => value.replace(/[\\/]/g, '\\$&');
const unshield = (value: string): string => value.replace(/\\([\\/])/g, '$1');

function headerEnd(text: string, isOneLine: boolean): number {
  for (let at = 0; at < text.length; at++) {
    if (text[at] === (isOneLine ? '/' : '\n')) return at;
    if (isOneLine && text[at] === '\\') at++;
  }
  return text.length;
}

function splitHeaders(text: string): { headers: Headers; grid: string } {
  const headers: Record<string, string> = {};
  let rest = text.trim().replace(/\r\n?/g, '\n');
  const isOneLine = !rest.includes('\n');
  for (let start = HEADER_START.exec(rest); start; start = HEADER_START.exec(rest)) {
    if (!start[1]) throw problems.unknownHeader({ key: excerpt(start[2]) });
    const key = start[1].toLowerCase();
    if (key in headers) throw problems.repeatedHeader({ key });
    const end = headerEnd(rest, isOneLine);
    const value = rest.slice(start[0].length, end).trim();
    headers[key] = isOneLine ? unshield(value) : value;
    rest = rest.slice(end + 1).trimStart();
  }
  return { headers, grid: rest };
}

/** Whether `name` is wholly in one case, and has a twin in the other for its word or its object. */
export function hasOneCase(name: string): boolean {
  const [lower, upper] = [name.toLowerCase(), name.toUpperCase()];
  const areTwins = lower !== upper && lower.toUpperCase() === upper && upper.toLowerCase() === lower;
  return areTwins && (name === lower || name === upper);
}

const isName = (name: string): boolean => name.length <= MAX_NAME_LENGTH && NAME.test(name) && hasOneCase(name);

function checkSpell(headers: Headers, { hasLetters, leftOut }: Vocabulary): void {
  if (headers.spell && !hasLetters) throw problems.needsNewerRules({ text: 'spell:' });
  const bad = wordsListedIn(headers.spell)?.find((word) => !isName(word) && !leftOut.includes(word));
  if (bad) throw problems.badSpell({ word: excerpt(bad) });
}

function checkName(name: string, cell: string, row: number, vocabulary: Vocabulary): void {
  const isLetters = name.length <= MAX_NAME_LENGTH && LETTERS.test(name);
  if (isLetters && !vocabulary.hasLetters) throw problems.needsNewerRules({ text: name });
  if (vocabulary.leftOut.includes(name)) throw problems.leftOut({ row, word: name });
  if (!isLetters && !isName(name)) throw problems.badCell({ row, cell: excerpt(cell) });
  const word = name.toUpperCase();
  const isTaken = vocabulary.isReserved(word) || vocabulary.leftOut.includes(word);
  if (!isWord(name) && isTaken && word !== 'LEVEL') throw problems.reservedObject({ row, name });
}

function parseCell(cell: string, row: number, vocabulary: Vocabulary): Omit<Unit, 'id'>[] | null {
  if (cell === '#') return null;
  if (cell === '.') return [];
  const parts = cell.split('+', MAX_STACK + 1);
  if (parts.length > MAX_STACK) throw problems.tooManyUnits({ limit: MAX_UNITS, stack: MAX_STACK });
  return parts.map((part) => {
    const [, name = '', facing = 'r'] = UNIT.exec(part) ?? [];
    checkName(name, cell, row, vocabulary);
    return { name, facing: facing.toUpperCase() as Direction };
  });
}

/** Reads strict level text: optional `key: value` headers, then rows joined by slashes or line ends. */
export function parseLevel(text: string): Scene {
  const { headers, grid } = splitHeaders(text);
  const { vocabulary } = versionIn(headers);
  checkSpell(headers, vocabulary);
  if (headers.hide && headers.hide.toLowerCase() !== 'solution')
    throw problems.badHide({ value: excerpt(headers.hide) });
  if (!grid) throw problems.noRows();
  const rows = grid
    .split(/[/\n]/, MAX_SIDE + 1)
    .map((row) => (row.trim() ? row.trim().split(/\s+/, MAX_SIDE + 1) : []));
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) throw problems.tooLarge({ limit: MAX_SIDE });
  const width = rows[0].length;
  const layout = rows.flatMap((row, y) => {
    if (row.length !== width) throw problems.raggedRow({ row: y + 1, found: row.length, expected: width });
    return row.map((cell) => parseCell(cell, y + 1, vocabulary));
  });
  if (width === 0) throw problems.noRows();
  const scene = createScene(width, layout, headers);
  if (scene.nextId > MAX_UNITS) throw problems.tooManyUnits({ limit: MAX_UNITS, stack: MAX_STACK });
  const names = [...scene.nouns, ...scene.spellable, ...scene.tiles].filter((name) => !vocabulary.isReserved(name));
  if (new Set(names).size > MAX_NOUNS) throw problems.tooManyNouns({ limit: MAX_NOUNS });
  return scene;
}

function formatCell(stack: Stack): string {
  if (!stack) return '#';
  return stack.map(({ name, facing }) => (facing === 'R' ? name : `${name}:${facing.toLowerCase()}`)).join('+') || '.';
}

/** The board alone, without headers. */
export function formatGrid({ width, height, cells }: Scene, separator: '/' | '\n' = '/'): string {
  const row = (y: number): readonly Stack[] => cells.slice(y * width, (y + 1) * width);
  return Array.from({ length: height }, (_, y) => row(y).map(formatCell).join(' ')).join(separator);
}

/** The headers and the board, on one line unless `separator` is a line end. */
export function formatLevel(scene: Scene, separator: '/' | '\n' = '/'): string {
  const lines = HEADER_KEYS.flatMap((key) => {
    const value = scene.headers[key]?.replace(/\s+/g, ' ').trim();
    return value ? [`${key}: ${separator === '/' ? shield(value) : value}`] : [];
  });
  return [...lines, formatGrid(scene, separator)].join(separator);
}

/** The board with just the headers that decide how it plays, written in one way. Version 1 has none. */
export function formatPosition(scene: Scene): string {
  const { number } = scene.version;
  const headers = {
    rules: number > 1 ? String(number) : undefined,
    spell: wordsListedIn(scene.headers.spell)?.join(' '),
  };
  return formatLevel({ ...scene, headers });
}

/** Reads no further than the headers. */
export const headersOf = (text: string): Headers => splitHeaders(text).headers;

/** The version that a level's text is played under. */
export const versionNumberOf = (text: string): number => versionIn(headersOf(text)).number;

export type Move = Direction | 'W';

/** Reads `RR u3 w`: either case, W or S to wait, and a number to repeat. Repeats are not yet spelt out. */
export function parseRepeats(text: string): { move: Move; times: number }[] {
  let total = 0;
  return Array.from(plainMoves(text).matchAll(/([udlrws])(\d*)|\S/giu), ([written, letter, digits]) => {
    const times = digits ? Number(digits) : 1;
    if (!letter || times === 0) throw problems.badMove({ move: excerpt(written) });
    total += times;
    if (total > MAX_MOVES) throw problems.tooManyMoves({ limit: MAX_MOVES });
    return { move: letter.toUpperCase().replace('S', 'W') as Move, times };
  });
}

export const parseMoves = (text: string): Move[] =>
  parseRepeats(text).flatMap(({ move, times }) => Array<Move>(times).fill(move));

export const formatMoves = (moves: readonly string[]): string => moves.join('');
