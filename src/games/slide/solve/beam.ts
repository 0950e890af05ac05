// Beam search: a breadth-first search that keeps only the most promising positions of each layer.
import { Random } from '../../../core/random.ts';
import { type Board, GAP, MAX_SIDE } from '../board.ts';
import { CELL_BITS, neighboursOf, type Path } from './grid.ts';

/** A position is a run of words: these four, then the guide's notes, then the tiles at a byte each. */
const GAP_CELL = 0;
const LAST_GAP_CELL = 1;
const HASH = 2;
const SCORE = 3;
const NOTES = 4;

const CELL_MASK = (1 << CELL_BITS) - 1;
/** Above what either guide gives the worst board. */
const MAX_SCORE = 1 << 14;

/** Ranks positions: 0 is solved and lower is better. It keeps its own `notes` in each, starting at `words[at]`. */
export interface Guide {
  readonly score: number;
  readonly notes: readonly number[];
  /** What `score` becomes once `tile` has slid from `cell` into `gap`. */
  scoreAfter(words: Int32Array, at: number, tile: number, cell: number, gap: number, score: number): number;
  /** Brings the notes up to date with that move. */
  update(words: Int32Array, at: number, tile: number, cell: number, gap: number): void;
}

const random = Random.fromSeed('beam');
/** A position's hash is the XOR of `[tile << CELL_BITS | cell]`. A clash only loses a candidate. */
const SALTS = Int32Array.from({ length: (MAX_SIDE * MAX_SIDE) << CELL_BITS }, () => random.nextUint32());

/** The widest beam that fits. A position takes under 48 words in each of two layers, 16 to expand, and a link a layer. */
export const widestBeam = (layers: number, bytes: number): number =>
  Math.max(1, Math.min(2 ** 20, Math.floor(bytes / (4 * (2 * 48 + 16 + layers)))));

export class Beam {
  /** The positions in the newest layer. */
  count = 1;
  /** The lowest score in it. */
  score: number;
  readonly #guide: Guide;
  readonly #stride: number;
  /** `[cell * 8 + side]`. Each cell's list ends in -1. */
  readonly #neighbours = new Int32Array(8 << CELL_BITS).fill(-1);
  /** Hashes met, each in the slot of its low bits. A newer one overwrites an older. */
  readonly #seen: Int32Array;
  /** Pairs of a child, which is `parent << CELL_BITS | the gap's next cell`, and its score. */
  readonly #children: Int32Array;
  /** How many children have each score. `#keep` leaves it all zeros. */
  readonly #histogram = new Int32Array(MAX_SCORE);
  /** For each layer, the child that each of its positions was. */
  readonly #links: Int32Array[] = [];
  #layer: Int32Array;
  #spare: Int32Array;

  constructor(board: Board, guide: Guide, maxWidth: number) {
    this.score = guide.score;
    this.#guide = guide;
    this.#stride = NOTES + guide.notes.length + Math.ceil(board.tiles.length / 4);
    for (const [cell, cells] of neighboursOf(board).entries()) this.#neighbours.set(cells, cell * 8);
    this.#seen = new Int32Array(1 << (34 - Math.clz32(maxWidth)));
    this.#children = new Int32Array(maxWidth * 8);
    this.#layer = new Int32Array(maxWidth * this.#stride);
    this.#spare = new Int32Array(maxWidth * this.#stride);
    this.#layer.set([board.tiles.indexOf(GAP), -1, 1, guide.score, ...guide.notes]);
    new Uint8Array(this.#layer.buffer).set(board.tiles, (NOTES + guide.notes.length) * 4);
  }

  get depth(): number {
    return this.#links.length;
  }

  /** The way to the best position of the newest layer. */
  get path(): Path {
    let position = 0;
    while (this.#layer[position * this.#stride + SCORE] !== this.score) position++;
    const path: number[] = [];
    for (const links of this.#links.toReversed()) {
      path.push(links[position] & CELL_MASK);
      position = links[position] >> CELL_BITS;
    }
    return path.reverse();
  }

  /** Goes one move deeper, keeping up to `width` positions. Returns false, and stays, if there is nothing new. */
  advance(width: number): boolean {
    const children = this.#expand();
    if (children === 0) return false;
    const histogram = this.#histogram;
    let cut = 0;
    while (histogram[cut] === 0) cut++;
    this.score = cut;
    this.count = Math.min(width, children);
    let room = this.count;
    while (histogram[cut] < room) room -= histogram[cut++];
    this.#keep(children, cut, room);
    return true;
  }

  #expand(): number {
    const guide = this.#guide;
    const words = this.#layer;
    const bytes = new Uint8Array(words.buffer);
    const neighbours = this.#neighbours;
    const seen = this.#seen;
    const children = this.#children;
    const histogram = this.#histogram;
    const stride = this.#stride;
    const tilesAt = NOTES + guide.notes.length;
    let count = 0;
    for (let parent = 0, at = 0; parent < this.count; parent++, at += stride) {
      const gap = words[at + GAP_CELL];
      for (let side = gap * 8; neighbours[side] >= 0; side++) {
        const cell = neighbours[side];
        if (cell === words[at + LAST_GAP_CELL]) continue;
        const tile = bytes[(at + tilesAt) * 4 + cell];
        const hash = words[at + HASH] ^ SALTS[(tile << CELL_BITS) | cell] ^ SALTS[(tile << CELL_BITS) | gap];
        if (seen[hash & (seen.length - 1)] === hash) continue;
        seen[hash & (seen.length - 1)] = hash;
        const score = guide.scoreAfter(words, at + NOTES, tile, cell, gap, words[at + SCORE]);
        children[2 * count] = (parent << CELL_BITS) | cell;
        children[2 * count++ + 1] = score;
        histogram[score]++;
      }
    }
    return count;
  }

  /** Makes a layer of the children that score below `cut`, and the first `room` of those that equal it. */
  #keep(count: number, cut: number, room: number): void {
    const guide = this.#guide;
    const parents = this.#layer;
    const words = this.#spare;
    const bytes = new Uint8Array(words.buffer);
    const children = this.#children;
    const histogram = this.#histogram;
    const stride = this.#stride;
    const tilesAt = NOTES + guide.notes.length;
    const links = new Int32Array(this.count);
    for (let child = 0, kept = 0, roomLeft = room; child < count; child++) {
      const score = children[2 * child + 1];
      histogram[score] = 0;
      if (score > cut || (score === cut && roomLeft-- <= 0)) continue;
      const link = children[2 * child];
      const from = (link >> CELL_BITS) * stride;
      const at = kept * stride;
      for (let word = 0; word < stride; word++) words[at + word] = parents[from + word];
      const cell = link & CELL_MASK;
      const gap = words[at + GAP_CELL];
      const tile = bytes[(at + tilesAt) * 4 + cell];
      guide.update(words, at + NOTES, tile, cell, gap);
      bytes[(at + tilesAt) * 4 + gap] = tile;
      words[at + GAP_CELL] = cell;
      words[at + LAST_GAP_CELL] = gap;
      words[at + HASH] ^= SALTS[(tile << CELL_BITS) | cell] ^ SALTS[(tile << CELL_BITS) | gap];
      words[at + SCORE] = score;
      links[kept++] = link;
    }
    this.#links.push(links);
    this.#layer = words;
    this.#spare = parents;
  }
}
