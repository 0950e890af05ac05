import { EMPTY, type Field, GARBAGE } from '../field.ts';
import { MODES } from '../modes.ts';
import { type BlocksOptions, MODERN_HEIGHT, MODERN_WIDTH } from '../options.ts';
import { PIECE_KINDS, type PieceKind } from '../pieces.ts';
import { type Exports, instantiate } from './instance.ts';
import { type Landing, type Placement, pack, SPINS, unpack } from './placement.ts';
import { cornerOf, type Movement, posesOf, shapesOf } from './poses.ts';

/** All of the rules that decides where a piece can go. */
export interface Geometry extends Movement, Pick<BlocksOptions, 'mode' | 'width' | 'height'> {
  /** How many rows a new piece tries, if fewer than the mode allows. */
  readonly entryRows?: number;
}

/** The modern field under plain SRS without half turns, as other programs have it. */
export const PLAIN_SRS: Geometry = {
  mode: 'practice',
  width: MODERN_WIDTH,
  height: MODERN_HEIGHT,
  kicks: 'srs',
  turns: [1, 3],
};

export function geometryOf({ mode, width, height, kicks, spins }: BlocksOptions): Geometry {
  return { mode, width, height, kicks, spins, turns: MODES[mode].turns };
}

/** A column's word. Nothing can reach a row above it. */
const ROWS = 64;

/** The move generator. It works on bitboards in WebAssembly, and is told the shapes and kicks by the rules. */
export class Kernel {
  /** For code that has a part of its own within the module. */
  readonly exports: Exports = instantiate();
  #geometry: Geometry;

  constructor(geometry: Geometry) {
    this.#geometry = geometry;
    this.#define();
  }

  /** Changes the rules. It is quicker than a new kernel, and much quicker if they are the same. */
  under(geometry: Geometry): this {
    if (geometry === this.#geometry || JSON.stringify(geometry) === JSON.stringify(this.#geometry)) return this;
    this.#geometry = geometry;
    this.#define();
    return this;
  }

  /** Each distinct set of cells that a piece can come to rest on from its entry, with its best spin. */
  placements(field: Field, kind: PieceKind): Placement[] {
    const { findPlacements, memory, SCRATCH } = this.exports;
    const count = findPlacements(this.load(field), PIECE_KINDS.indexOf(kind), SCRATCH.value);
    return Array.from(new Int32Array(memory.buffer, SCRATCH.value, count), unpack);
  }

  /** The field, without its colours, once a piece has locked and full rows have cleared. */
  place(field: Field, landing: Landing): { field: Field; lines: number } {
    const { place, SCRATCH } = this.exports;
    const lines = place(this.load(field), pack(landing), SCRATCH.value);
    return { field: this.#read(SCRATCH.value), lines };
  }

  /** Writes a field as the kernel's board, and gives its address. */
  load({ width, rows }: Field): number {
    const { memory, BOARD } = this.exports;
    const halves = new Int32Array(memory.buffer, BOARD.value, 2 * (width + (width & 1))).fill(0);
    for (const [y, row] of rows.slice(0, ROWS).entries()) {
      for (let x = 0; x < width; x++) if (row[x] !== EMPTY) halves[2 * x + (y < 32 ? 1 : 0)] |= 1 << (31 - (y & 31));
    }
    return BOARD.value;
  }

  #read(board: number): Field {
    const { width } = this.#geometry;
    const columns = [...new BigUint64Array(this.exports.memory.buffer, board, width)];
    const rows: string[] = [];
    for (let row = 1n << BigInt(ROWS - 1); columns.some((column) => row > 0n && column % (2n * row) > 0n); row >>= 1n) {
      rows.push(columns.map((column) => (column & row ? GARBAGE : EMPTY)).join(''));
    }
    return { width, rows };
  }

  #define(): void {
    const { defineField, definePiece, definePose, addCell, addArrival } = this.exports;
    const geometry = this.#geometry;
    const { mode, width, spins = 't', entryRows } = geometry;
    defineField(width, SPINS.indexOf(spins === 't' ? 'none' : spins));
    for (const [index, kind] of PIECE_KINDS.entries()) {
      const entries = MODES[mode].entries(kind, geometry);
      const [left, bottom] = cornerOf(kind, 0);
      definePiece(index, shapesOf(kind), entries[0].x + left, entries[0].y + bottom, entryRows ?? entries.length);
      for (const [orientation, pose] of posesOf(kind, geometry).entries()) {
        definePose(index, orientation, pose.width, ...cornerOf(kind, orientation));
        for (const cell of pose.cells) addCell(index, orientation, ...cell);
        for (const { from, dx, dy, kick, isFar } of pose.arrivals) {
          addArrival(index, orientation, from, dx, dy, kick, isFar);
        }
      }
    }
  }
}

let shared: Kernel | undefined;

/** One kernel for all questions that leave nothing behind in it. It is good until the next call. */
export function kernelFor(geometry: Geometry): Kernel {
  shared ??= new Kernel(geometry);
  return shared.under(geometry);
}
