import { EMPTY, type Field, GARBAGE, isFilled } from '../field.ts';
import { type Cell, PIECE_KINDS, SHAPES, sortCells } from '../pieces.ts';

/** Small integers in every engine. */
const WORD = 30;

/** Some of a region's cells, a bit for each. */
export interface CellSet {
  readonly low: number;
  readonly high: number;
}

/** Four cells that a piece could end up in. Rows that clear before it lands may part them. */
export interface Tile extends CellSet {
  /** An index into `PIECE_KINDS`. */
  readonly kind: number;
}

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export const firstCell = ({ low, high }: CellSet): number => (low ? lowestBit(low) : WORD + lowestBit(high));

/**
 * The empty cells that a perfect clear must fill. Rows keep their numbers as others clear. Cells are numbered column by
 * column, so that covering the first empty one each time leaves a short edge, and the same remainders come up often.
 */
export class Region {
  readonly whole: CellSet;
  /** By their first cell. */
  readonly tiles: Tile[][];
  readonly #cells: Cell[] = [];
  readonly #lines: number;
  readonly #width: number;
  /** By `x * lines + y`: the cell's bit in each word, or 0. */
  readonly #low: Int32Array;
  readonly #high: Int32Array;
  readonly #rows: CellSet[];

  constructor(field: Field, lines: number) {
    this.#lines = lines;
    this.#width = field.width;
    this.#low = new Int32Array(field.width * lines);
    this.#high = new Int32Array(field.width * lines);
    for (let x = 0; x < field.width; x++) {
      for (let y = 0; y < lines; y++) {
        if (isFilled(field, x, y)) continue;
        const number = this.#cells.push([x, y]) - 1;
        (number < WORD ? this.#low : this.#high)[x * lines + y] = 1 << (number % WORD);
      }
    }
    this.whole = this.#setOf(this.#cells);
    this.#rows = Array.from({ length: lines }, (_, row) => this.#setOf(this.#cells.filter(([, y]) => y === row)));
    this.tiles = this.#cells.map(() => []);
    for (const tile of this.#everyTile()) this.tiles[firstCell(tile)].push(tile);
  }

  cellsIn({ low, high }: CellSet): Cell[] {
    return sortCells(this.#cells.filter((_, number) => ((number < WORD ? low : high) >> (number % WORD)) & 1));
  }

  /** The rows that have not cleared while `empty` is empty, from the floor up. */
  rowsLeft(empty: CellSet): number[] {
    const rows: number[] = [];
    for (let y = 0; y < this.#lines; y++) {
      if ((this.#rows[y].low & empty.low) | (this.#rows[y].high & empty.high)) rows.push(y);
    }
    return rows;
  }

  /** The field as it then stands. */
  fieldWith(empty: CellSet, rows: readonly number[]): Field {
    const rowAt = (y: number): string => {
      let row = '';
      for (let at = y; at < this.#low.length; at += this.#lines) {
        row += (this.#low[at] & empty.low) | (this.#high[at] & empty.high) ? EMPTY : GARBAGE;
      }
      return row;
    };
    return { width: this.#width, rows: rows.map(rowAt) };
  }

  /** The cells of a shape at `x` and `y` among those `rows`, unless one of them lies outside the region. */
  place(shape: readonly Cell[], x: number, y: number, rows: readonly number[]): CellSet | undefined {
    if (y + shape[3][1] >= rows.length) return undefined;
    let low = 0;
    let high = 0;
    for (let index = 0; index < shape.length; index++) {
      const at = (x + shape[index][0]) * this.#lines + rows[y + shape[index][1]];
      if (!(this.#low[at] | this.#high[at])) return undefined;
      low |= this.#low[at];
      high |= this.#high[at];
    }
    return { low, high };
  }

  #setOf(cells: readonly Cell[]): CellSet {
    const word = (bits: Int32Array): number => cells.reduce((sum, [x, y]) => sum | bits[x * this.#lines + y], 0);
    return { low: word(this.#low), high: word(this.#high) };
  }

  #everyTile(): Iterable<Tile> {
    const tiles = new Map<string, Tile>();
    const open = this.rowsLeft(this.whole);
    for (const [kind, letter] of PIECE_KINDS.entries()) {
      for (const shape of SHAPES[letter]) {
        const bottom = shape[0][1];
        for (const rows of choices(open, shape[3][1] - bottom + 1)) {
          for (let x = -2; x < this.#width; x++) {
            const cells = this.place(shape, x, -bottom, rows);
            if (cells) tiles.set(`${cells.low} ${cells.high}`, { kind, low: cells.low, high: cells.high });
          }
        }
      }
    }
    return tiles.values();
  }
}

/** Every way to keep `count` of the rows, in their order. */
const choices = (rows: readonly number[], count: number): number[][] =>
  count === 0
    ? [[]]
    : rows.flatMap((row, index) => choices(rows.slice(index + 1), count - 1).map((rest) => [row, ...rest]));
