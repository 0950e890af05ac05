// Beam search: a breadth-first search that keeps only the most promising positions of each layer.
import { type Board, GAP } from '../board.ts';
import { CELL_BITS, cellsBetween, type Metric, neighboursOf, type Path, saltsOf, stepTowards } from './grid.ts';

/** A position is a run of words: these four, then the guide's notes, then the tiles. */
const GAP_CELL = 0;
const LAST_GAP_CELL = 1;
const HASH = 2;
const SCORE = 3;
const NOTES = 4;

/** A child is its link, which is `parent << CELL_BITS | the gap's next cell`, its score, and the guide's memo. */
const CHILD_SCORE = 1;
const MEMO = 2;

const CELL_MASK = (1 << CELL_BITS) - 1;
/** A child that scores this much more than the start is dropped. */
const SCORE_HEADROOM = 1 << 13;

/** Ranks positions: 0 is solved and lower is better. It keeps its own `notes` in each, starting at `words[at]`. */
export interface Guide {
  readonly score: number;
  readonly notes: readonly number[];
  /** How many words `scoreAfter` leaves for `update`, from `memos[memo]`. */
  readonly memoLength: number;
  /** What the score becomes once `tile` has slid from `cell` into `gap`. */
  scoreAfter(
    words: Int32Array,
    at: number,
    tile: number,
    cell: number,
    gap: number,
    score: number,
    memos: Int32Array,
    memo: number,
  ): number;
  /** Brings the notes up to date with that move. */
  update(words: Int32Array, at: number, tile: number, cell: number, gap: number, memos: Int32Array, memo: number): void;
}

const tileBytesOf = ({ tiles }: Board): number => (tiles.length < 256 ? 1 : 2);

const mostChildren = ({ width, height }: Board, metric: Metric): number => (metric === 'mtm' ? width + height - 2 : 4);

/** The widest beam that fits. A position is in two layers, has its children and its hashes, and a link in every layer. */
export function widestBeam(board: Board, metric: Metric, layers: number, bytes: number): number {
  const position = 28 + (board.tiles.length * tileBytesOf(board)) / 4;
  const words = 2 * position + 6 * mostChildren(board, metric) + 8 + layers;
  return Math.max(1, Math.min(2 ** 20, Math.floor(bytes / (4 * words))));
}

/** Where a beam has been. */
export interface Mark {
  readonly depth: number;
  readonly position: number;
}

export class Beam {
  /** The positions in the newest layer. */
  count = 1;
  /** The lowest score in it. */
  score: number;
  readonly #board: Board;
  readonly #guide: Guide;
  /** A layer is one tile's move further on, or one run's. */
  readonly #metric: Metric;
  readonly #stride: number;
  readonly #childStride: number;
  /** `[cell * 8 + side]`. Each cell's list ends in -1. */
  readonly #neighbours: Int32Array;
  readonly #salts: Int32Array;
  /** Hashes met, each in the slot of its low bits. A newer one overwrites an older, and a clash only loses a child. */
  readonly #seen: Int32Array;
  readonly #children: Int32Array;
  /** How many children have each score. `#keep` leaves it all zeros. */
  readonly #histogram: Int32Array;
  /** For each layer, the link of each of its positions. */
  readonly #links: Int32Array[] = [];
  #layer: Int32Array;
  #spare: Int32Array;
  #childCount = 0;
  #lowest = 0;

  constructor(board: Board, guide: Guide, metric: Metric, maxWidth: number) {
    this.score = guide.score;
    this.#board = board;
    this.#guide = guide;
    this.#metric = metric;
    this.#stride = NOTES + guide.notes.length + Math.ceil((board.tiles.length * tileBytesOf(board)) / 4);
    this.#childStride = MEMO + guide.memoLength;
    this.#neighbours = new Int32Array(8 * board.tiles.length).fill(-1);
    for (const [cell, cells] of neighboursOf(board).entries()) this.#neighbours.set(cells, cell * 8);
    this.#salts = saltsOf(board);
    this.#seen = new Int32Array(1 << (34 - Math.clz32(maxWidth)));
    this.#children = new Int32Array((maxWidth * mostChildren(board, metric) + 1) * this.#childStride);
    this.#histogram = new Int32Array(guide.score + SCORE_HEADROOM);
    this.#layer = new Int32Array(maxWidth * this.#stride);
    this.#spare = new Int32Array(maxWidth * this.#stride);
    this.#layer.set([board.tiles.indexOf(GAP), -1, 1, guide.score, ...guide.notes]);
    this.#tilesIn(this.#layer).set(board.tiles);
  }

  get depth(): number {
    return this.#links.length;
  }

  /** The best position of the newest layer. */
  get best(): Mark {
    let position = 0;
    while (this.#layer[position * this.#stride + SCORE] !== this.score) position++;
    return { depth: this.depth, position };
  }

  pathTo({ depth, position }: Mark): Path {
    const stops: number[] = [];
    for (let layer = depth - 1, at = position; layer >= 0; at = this.#links[layer--][at] >> CELL_BITS) {
      stops[layer] = this.#links[layer][at] & CELL_MASK;
    }
    const start = this.#board.tiles.indexOf(GAP);
    return stops.flatMap((cell, layer) => cellsBetween(this.#board, stops[layer - 1] ?? start, cell));
  }

  /** Goes one layer deeper, keeping up to `width` positions. Returns false, and stays, if there is nothing new. */
  advance(width: number): boolean {
    const histogram = this.#histogram;
    this.#childCount = 0;
    this.#lowest = histogram.length;
    if (this.#metric === 'mtm') this.#expandRuns();
    else this.#expand();
    if (this.#childCount === 0) return false;
    let cut = this.#lowest;
    this.score = cut;
    this.count = Math.min(width, this.#childCount);
    let room = this.count;
    while (histogram[cut] < room) room -= histogram[cut++];
    this.#keep(cut, room);
    return true;
  }

  /** The tiles of the position at `words[at]` start at `at * 4 / BYTES_PER_ELEMENT`. */
  #tilesIn({ buffer }: Int32Array): Uint8Array | Uint16Array {
    const offset = (NOTES + this.#guide.notes.length) * 4;
    return tileBytesOf(this.#board) === 1 ? new Uint8Array(buffer, offset) : new Uint16Array(buffer, offset);
  }

  #isNew(hash: number): boolean {
    const seen = this.#seen;
    if (seen[hash & (seen.length - 1)] === hash) return false;
    seen[hash & (seen.length - 1)] = hash;
    return true;
  }

  #saltOf(tile: number, cell: number, gap: number): number {
    return this.#salts[(tile << CELL_BITS) | cell] ^ this.#salts[(tile << CELL_BITS) | gap];
  }

  #addChild(parent: number, cell: number, score: number): void {
    if (score >= this.#histogram.length) return;
    const child = this.#childCount++ * this.#childStride;
    this.#children[child] = (parent << CELL_BITS) | cell;
    this.#children[child + CHILD_SCORE] = score;
    this.#histogram[score]++;
    if (score < this.#lowest) this.#lowest = score;
  }

  #expand(): void {
    const guide = this.#guide;
    const words = this.#layer;
    const tiles = this.#tilesIn(words);
    const shift = 3 - tiles.BYTES_PER_ELEMENT;
    const neighbours = this.#neighbours;
    const children = this.#children;
    for (let parent = 0, at = 0; parent < this.count; parent++, at += this.#stride) {
      const gap = words[at + GAP_CELL];
      for (let side = gap * 8; neighbours[side] >= 0; side++) {
        const cell = neighbours[side];
        if (cell === words[at + LAST_GAP_CELL]) continue;
        const tile = tiles[(at << shift) + cell];
        if (!this.#isNew(words[at + HASH] ^ this.#saltOf(tile, cell, gap))) continue;
        const memo = this.#childCount * this.#childStride + MEMO;
        this.#addChild(
          parent,
          cell,
          guide.scoreAfter(words, at + NOTES, tile, cell, gap, words[at + SCORE], children, memo),
        );
      }
    }
  }

  /** A run goes across the one before. Each is played out on a copy of its parent. */
  #expandRuns(): void {
    const { width, tiles: cells } = this.#board;
    const parents = this.#layer;
    const words = this.#spare;
    const tiles = this.#tilesIn(words);
    for (let parent = 0, at = 0; parent < this.count; parent++, at += this.#stride) {
      const gap = parents[at + GAP_CELL];
      const last = parents[at + LAST_GAP_CELL];
      for (let side = gap * 8; this.#neighbours[side] >= 0; side++) {
        const step = this.#neighbours[side] - gap;
        if (last >= 0 && Math.abs(step) === Math.abs(last - gap)) continue;
        const first = Math.abs(step) === 1 ? gap - (gap % width) : 0;
        const end = Math.abs(step) === 1 ? first + width : cells.length;
        for (let word = 0; word < this.#stride; word++) words[word] = parents[at + word];
        for (let cell = gap + step; cell >= first && cell < end; cell += step) {
          this.#slide(words, tiles, 0, cell, this.#judge(words, tiles, 0, cell));
          if (this.#isNew(words[HASH])) this.#addChild(parent, cell, words[SCORE]);
        }
      }
    }
  }

  /** Scores a single step in the spare child at the end, and returns that child. */
  #judge(words: Int32Array, tiles: Uint8Array | Uint16Array, at: number, cell: number): number {
    const children = this.#children;
    const child = children.length - this.#childStride;
    const tile = tiles[(at << (3 - tiles.BYTES_PER_ELEMENT)) + cell];
    const gap = words[at + GAP_CELL];
    children[child + CHILD_SCORE] = this.#guide.scoreAfter(
      words,
      at + NOTES,
      tile,
      cell,
      gap,
      words[at + SCORE],
      children,
      child + MEMO,
    );
    return child;
  }

  /** Makes the single step that `child` was scored for. */
  #slide(words: Int32Array, tiles: Uint8Array | Uint16Array, at: number, cell: number, child: number): void {
    const first = at << (3 - tiles.BYTES_PER_ELEMENT);
    const gap = words[at + GAP_CELL];
    const tile = tiles[first + cell];
    this.#guide.update(words, at + NOTES, tile, cell, gap, this.#children, child + MEMO);
    tiles[first + gap] = tile;
    words[at + GAP_CELL] = cell;
    words[at + LAST_GAP_CELL] = gap;
    words[at + HASH] ^= this.#saltOf(tile, cell, gap);
    words[at + SCORE] = this.#children[child + CHILD_SCORE];
  }

  #run(words: Int32Array, tiles: Uint8Array | Uint16Array, at: number, end: number): void {
    const step = stepTowards(this.#board, words[at + GAP_CELL], end);
    for (let cell = words[at + GAP_CELL] + step; cell !== end + step; cell += step) {
      this.#slide(words, tiles, at, cell, this.#judge(words, tiles, at, cell));
    }
  }

  /** Makes a layer of the children that score below `cut`, and the first `room` of those that equal it. */
  #keep(cut: number, room: number): void {
    const parents = this.#layer;
    const words = this.#spare;
    const tiles = this.#tilesIn(words);
    const children = this.#children;
    const histogram = this.#histogram;
    const stride = this.#stride;
    const isRun = this.#metric === 'mtm';
    const links = new Int32Array(this.count);
    const end = this.#childCount * this.#childStride;
    for (let child = 0, kept = 0, roomLeft = room; child < end; child += this.#childStride) {
      const score = children[child + CHILD_SCORE];
      histogram[score] = 0;
      if (score > cut || (score === cut && roomLeft-- <= 0)) continue;
      const link = children[child];
      const from = (link >> CELL_BITS) * stride;
      const at = kept * stride;
      for (let word = 0; word < stride; word++) words[(at + word) | 0] = parents[(from + word) | 0];
      if (isRun) this.#run(words, tiles, at, link & CELL_MASK);
      else this.#slide(words, tiles, at, link & CELL_MASK, child);
      links[kept++] = link;
    }
    this.#links.push(links);
    this.#layer = words;
    this.#spare = parents;
  }
}
