// The two public codes of 4x5 boards, as dnomd343/klotski defines them. Cells are numbered 4 x row + column.
import { excerpt } from '../../core/problem.ts';
import { type Board, CLASSIC, goalPiece, isClassic, type Piece } from './board.ts';
import { EMPTY, GOAL, LETTERS, parseBoard } from './notation.ts';
import { problems } from './problems.ts';

/** What both codes say: the 2x2's top-left cell, then what starts at each cell that is not yet covered. */
interface Layout {
  readonly head: number;
  readonly kinds: readonly number[];
}

const CELLS = 20;
const FULL = (1 << CELLS) - 1;
const GAP = 0;
/** The cells covered by each kind when it starts at cell 0: gap, wide, tall, single. */
const KIND_MASKS = [0b1, 0b11, 0b1_0001, 0b1];
const SQUARE_MASK = 0b11_0011;
const HEADS = [0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14];
const MIN_GAPS = 2;
const KINDS_IN_CODE = 16;
const SHORT_DIGITS = '123456789ABCDEFGHJKMNPQRSTUVWXYZ';
const SHORT_LENGTH = 5;

/** A board being filled in reading order. */
interface Filling {
  readonly covered: number;
  /** How many more gaps it needs in order to be legal. */
  readonly gapsOwed: number;
}

const begin = (head: number): Filling => ({ covered: SQUARE_MASK << head, gapsOwed: MIN_GAPS });

const firstFree = (covered: number): number => 31 - Math.clz32(~covered & (covered + 1));

function place({ covered, gapsOwed }: Filling, kind: number): Filling | undefined {
  const cell = firstFree(covered);
  const mask = KIND_MASKS[kind] << cell;
  const wraps = (KIND_MASKS[kind] & 0b10) !== 0 && cell % CLASSIC.width === CLASSIC.width - 1;
  if (wraps || mask > FULL || mask & covered) return undefined;
  return { covered: covered | mask, gapsOwed: kind === GAP ? Math.max(0, gapsOwed - 1) : gapsOwed };
}

const completionCounts = new Map<number, number>();

/** The number of legal boards that begin this way. */
function completions(filling: Filling | undefined): number {
  if (!filling) return 0;
  if (filling.covered === FULL) return filling.gapsOwed === 0 ? 1 : 0;
  const key = filling.covered | (filling.gapsOwed << CELLS);
  const count =
    completionCounts.get(key) ?? KIND_MASKS.reduce((sum, _, kind) => sum + completions(place(filling, kind)), 0);
  completionCounts.set(key, count);
  return count;
}

/** Undefined unless the layout is legal. Kinds beyond the last cell are padding, and must be gaps. */
function boardOf({ head, kinds }: Layout): Board | undefined {
  if (!HEADS.includes(head)) return undefined;
  let filling = begin(head);
  let cells = Array.from({ length: CELLS }, (_, cell): string => ((filling.covered >> cell) & 1 ? GOAL : EMPTY));
  let used = 0;
  for (const kind of kinds) {
    if (filling.covered === FULL && kind === GAP) continue;
    const next = place(filling, kind);
    if (!next) return undefined;
    const mask = next.covered ^ filling.covered;
    const letter = kind === GAP ? EMPTY : LETTERS[used++];
    cells = cells.map((old, cell) => ((mask >> cell) & 1 ? letter : old));
    filling = next;
  }
  return filling.gapsOwed === 0 ? parseBoard(cells.join('').replace(/.{4}(?!$)/g, '$&/')) : undefined;
}

function layoutOf(board: Board): Layout | undefined {
  if (!isClassic(board)) return undefined;
  const goal = goalPiece(board);
  const corner = ({ x, y }: Piece): number => y * CLASSIC.width + x;
  const kindOf = ({ width, height }: Piece): number => (width === 2 ? 1 : height === 2 ? 2 : 3);
  const kindAt = new Map(board.pieces.map((piece) => [corner(piece), kindOf(piece)]));
  const kinds: number[] = [];
  let filling = begin(corner(goal));
  while (filling.covered !== FULL) {
    const kind = kindAt.get(firstFree(filling.covered)) ?? GAP;
    kinds.push(kind);
    filling = place(filling, kind) as Filling;
  }
  return filling.gapsOwed === 0 ? { head: corner(goal), kinds } : undefined;
}

/** Reads a common code such as `1A9BF0C00`, in either case and with or without its trailing zeros. */
export function parseCommonCode(code: string): Board {
  const digits = /^[0-9a-f]{1,9}$/i.test(code) && [...code.padEnd(9, '0')].map((digit) => Number.parseInt(digit, 16));
  const board = digits && boardOf({ head: digits[0], kinds: digits.slice(1).flatMap((two) => [two >> 2, two & 3]) });
  if (!board) throw problems.badCommonCode({ code: excerpt(code) });
  return board;
}

/** All nine digits, or undefined for a board that has no code. */
export function formatCommonCode(board: Board): string | undefined {
  const layout = layoutOf(board);
  if (!layout) return undefined;
  const body = Number.parseInt(layout.kinds.join('').padEnd(KINDS_IN_CODE, '0'), 4);
  return (layout.head.toString(16) + body.toString(16).padStart(8, '0')).toUpperCase();
}

/** Reads a short code such as `4WVE1`: the board's rank among all legal common codes. */
export function parseShortCode(code: string): Board {
  const refusal = (): Error => problems.badShortCode({ code: excerpt(code) });
  const digits = code.length === SHORT_LENGTH ? [...code.toUpperCase()].map((one) => SHORT_DIGITS.indexOf(one)) : [];
  if (digits.length !== SHORT_LENGTH || digits.includes(-1)) throw refusal();
  let rank = digits.reduce((value, digit) => value * SHORT_DIGITS.length + digit);

  /** The first choice with more boards than `rank`, which is reduced by the boards of those passed over. */
  const choose = (choices: readonly (Filling | undefined)[]): number =>
    choices.findIndex((choice) => {
      if (rank < completions(choice)) return true;
      rank -= completions(choice);
      return false;
    });
  const head = HEADS[choose(HEADS.map(begin))];
  if (head === undefined) throw refusal();
  const kinds: number[] = [];
  for (let filling = begin(head); filling.covered !== FULL; ) {
    const kind = choose(KIND_MASKS.map((_, choice) => place(filling, choice)));
    kinds.push(kind);
    filling = place(filling, kind) as Filling;
  }
  return boardOf({ head, kinds }) as Board;
}

/** Five characters, or undefined for a board that has no code. */
export function formatShortCode(board: Board): string | undefined {
  const layout = layoutOf(board);
  if (!layout) return undefined;
  let rank = 0;
  for (const head of HEADS) if (head < layout.head) rank += completions(begin(head));
  let filling = begin(layout.head);
  for (const kind of layout.kinds) {
    for (let earlier = 0; earlier < kind; earlier++) rank += completions(place(filling, earlier));
    filling = place(filling, kind) as Filling;
  }
  const digits = [...rank.toString(SHORT_DIGITS.length).padStart(SHORT_LENGTH, '0')];
  return digits.map((digit) => SHORT_DIGITS[Number.parseInt(digit, SHORT_DIGITS.length)]).join('');
}

/** Reads either code. Five characters are a short code. */
export const parseCode = (code: string): Board =>
  code.length === SHORT_LENGTH ? parseShortCode(code) : parseCommonCode(code);
