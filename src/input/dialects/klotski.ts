import { excerpt } from '../../core/problem.ts';
import type { Board } from '../../games/klotski/board.ts';
import { parseCommonCode, parseShortCode } from '../../games/klotski/codes.ts';
import { findLevel } from '../../games/klotski/levels.ts';
import { EMPTY, formatBoard, GOAL, LETTERS, parseBoard, relettered } from '../../games/klotski/notation.ts';
import { mostly, plain, splitCells } from '../cells.ts';
import type { Dialect } from '../dialect.ts';
import type { Puzzle } from '../entry.ts';
import { problems } from '../problems.ts';

const BLANKS = /[空口□_0-]/g;
const SOLDIERS = '卒兵';
const NAMES = /[曹关關张張赵趙黄黃马馬卒兵]/g;
const FULL_NAME = /^(曹操|[关關]羽|[张張][飞飛]|[赵趙][云雲]|[黄黃]忠|[马馬]超|空格)$/;
const CELL = /[a-zA-ZÀ-þ.#_0□空口曹关關张張赵趙黄黃马馬卒兵-]/;
const LONGEST_ROW = 12;
const CLASSIC = { width: 4, cells: 20 };

function rowsOf(grid: string): string[] {
  const rows = splitCells(grid).map((row) => row.map((cell) => (FULL_NAME.test(cell) ? cell[0] : cell || EMPTY)));
  // One line of words, as in `aXXb aXXb cdde cfge h..i`, has a row in each.
  const isRowAWord = rows.length === 1 && rows[0].every((word) => word.length > 1 && word.length === rows[0][0].length);
  const joined = isRowAWord ? rows[0] : rows.map((row) => row.join(''));
  if (joined.length > 1 || joined[0]?.length !== CLASSIC.cells) return joined;
  return joined[0].match(new RegExp(`.{${CLASSIC.width}}`, 'g')) ?? [];
}

/** Each general becomes one letter, and each soldier a letter of its own. */
function withLetters(grid: string): string {
  const unused = [...LETTERS].filter((letter) => !grid.includes(letter));
  const letters = new Map([['曹', GOAL]]);
  return grid.replace(NAMES, (name) => {
    if (SOLDIERS.includes(name) || !letters.has(name)) letters.set(name, unused.pop() ?? name);
    return letters.get(name) ?? name;
  });
}

function readGrid(text: string): Board {
  const [grid, ...target] = text.split('@');
  const rows = rowsOf(grid);
  const cells = rows.join('/').replace(BLANKS, EMPTY);
  const isLoneWord = rows.length === 1 && target.length === 0 && !(cells.includes(EMPTY) && isRow(grid));
  if (isLoneWord) throw problems.notAPuzzle({ text: excerpt(text) });
  const lettered = withLetters(cells);
  const board = parseBoard([lettered, ...target].join('@'));
  return lettered === cells ? board : relettered(board);
}

function readCode(code: string): Board | undefined {
  if (/^[0-9a-z]{5}$/i.test(code)) return parseShortCode(code);
  // A word of hex letters alone, such as `cdde`, is far more likely a stray row than a code.
  return /^(?=.*\d)[0-9a-z]{1,12}$/i.test(code) || /^[a-f]{6,9}$/i.test(code) ? parseCommonCode(code) : undefined;
}

function read(written: string): Puzzle {
  const text = plain(written);
  const word = text.trim();
  const level = /[/\n]/.test(word) ? undefined : findLevel(word);
  if (level) return { puzzle: level.puzzle, title: word };
  return { puzzle: formatBoard(readCode(word) ?? readGrid(text)) };
}

function isRow(line: string): boolean {
  const [grid, target] = plain(line).split('@');
  const cells = splitCells(grid).flat();
  if (cells.length === 0) return target !== undefined;
  const row = cells.map((cell) => (FULL_NAME.test(cell) ? cell[0] : cell)).join('');
  const isProse = /^[A-WYZ][a-z]{2}/.test(cells[0]) || (cells.length > 1 && row.length > cells.length + 2);
  return !isProse && row.length <= LONGEST_ROW && mostly([...row], (cell) => CELL.test(cell)) && !findLevel(line);
}

export const dialect: Dialect = { game: 'klotski', read, isRow };
