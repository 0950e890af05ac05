import { OFFSETS } from '../../../core/direction.ts';
import type { Scene, Unit } from '../scene.ts';
import { EMPTY, FACINGS, type Lexicon, TEXT } from './lexicon.ts';
import { type Memory, renumbered } from './memory.ts';

/** The cell beyond an edge, and the packed form of a piece that is off the board. */
export const NOWHERE = -1;

export const CROWD = 6;

// A piece packs into one integer: its cell, ten bits of kind, and two of facing.
export const pack = (cell: number, kind: number, facing: number): number => (cell << 12) | (kind << 2) | facing;
export const cellIn = (packed: number): number => packed >> 12;
export const kindIn = (packed: number): number => (packed >> 2) & 1023;

/** A unit while a turn is being worked out. */
export class Piece {
  /** Its place in the order of creation. */
  readonly rank: number;
  cell = NOWHERE;
  kind = EMPTY;
  noun = EMPTY;
  facing = 0;
  /** How it stood at the board's last `commit`, if it has changed since. */
  before = NOWHERE;
  isChanged = false;
  /** Set on an object while the rules are read, if it counts as its own noun. */
  readsAsWord = false;
  // Marks hold the number of the turn, wave or test that set them, so they never need clearing.
  floatsIn = 0;
  doomedIn = 0;
  queuedIn = 0;
  queuedTo = 0;
  keepsFacing = false;
  strainedIn = 0;
  stoppedIn = 0;
  testedIn = 0;
  canMove = false;

  constructor(rank: number) {
    this.rank = rank;
  }

  get packed(): number {
    return this.cell === NOWHERE ? NOWHERE : pack(this.cell, this.kind, this.facing);
  }
}

export const byRank = (a: Piece, b: Piece): number => a.rank - b.rank;

function insert(list: Piece[], piece: Piece): void {
  let at = list.length;
  for (; at > 0 && list[at - 1].rank > piece.rank; at--) list[at] = list[at - 1];
  list[at] = piece;
}

function extract(list: Piece[], piece: Piece): void {
  for (let at = list.lastIndexOf(piece) + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

/** A scene's working copy. It notes what changes, so a turn costs what it moves, and can be rolled back. */
export class Board {
  readonly scene: Scene;
  readonly lexicon: Lexicon;
  /** The scene's units, by rank. */
  readonly units: readonly Unit[];
  /** By rank, with those that are off the board. Ranks from `nextRank` are free. */
  readonly pieces: Piece[] = [];
  nextRank = 0;
  population = 0;
  // These lists are kept in order of rank.
  readonly stacks: Piece[][];
  readonly byNoun: Piece[][];
  /** With the letters. */
  readonly verbs: Piece[] = [];
  /** The number of cells that hold more than CROWD units. */
  crowdedCells = 0;
  memory: Memory;
  changed: Piece[] = [];
  /** Set when a word joins or leaves a line of three. Whoever reads the rules clears it. */
  wordsChanged = true;
  readonly #neighbours: Int16Array;
  /** The number of word tiles in each cell. */
  readonly #words: Int16Array;
  #ranks: Map<number, number> | undefined;
  #committedRank = 0;
  #committedMemory: Memory;

  constructor(scene: Scene, lexicon: Lexicon) {
    const { width, height, cells } = scene;
    this.scene = scene;
    this.lexicon = lexicon;
    this.stacks = cells.map(() => []);
    this.#words = new Int16Array(cells.length);
    this.byNoun = Array.from({ length: lexicon.nounCount }, () => []);
    this.#neighbours = new Int16Array(cells.length * 4).map((_, index) => {
      const offset = OFFSETS[FACINGS[index & 3]];
      const x = ((index >> 2) % width) + offset.x;
      const y = Math.floor((index >> 2) / width) + offset.y;
      return x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x] ? y * width + x : NOWHERE;
    });
    const placed = cells.flatMap((stack, cell) => stack?.map((unit) => ({ unit, cell })) ?? []);
    placed.sort((a, b) => a.unit.id - b.unit.id);
    this.units = placed.map(({ unit }) => unit);
    this.memory = renumbered(scene.memory, (id) => this.#rankOf(id));
    this.#committedMemory = this.memory;
    for (const { unit, cell } of placed)
      this.create(pack(cell, lexicon.kindOf(unit.name), FACINGS.indexOf(unit.facing)));
    this.commit();
  }

  neighbour(cell: number, direction: number): number {
    return this.#neighbours[cell * 4 + direction];
  }

  hasWord(cell: number): boolean {
    return cell !== NOWHERE && this.#words[cell] > 0;
  }

  /** Lets objects count as words for the time of one reading. */
  withWords<Result>(objects: readonly Piece[], read: () => Result): Result {
    const mark = (readsAsWord: boolean): void => {
      for (const piece of objects) {
        piece.readsAsWord = readsAsWord;
        this.#words[piece.cell] += readsAsWord ? 1 : -1;
      }
    };
    mark(true);
    try {
      return read();
    } finally {
      mark(false);
    }
  }

  create(packed: number): Piece {
    if (this.nextRank === this.pieces.length) this.pieces.push(new Piece(this.nextRank));
    const piece = this.pieces[this.nextRank++];
    this.set(piece, packed);
    return piece;
  }

  /** Moves, turns or removes a piece. */
  set(piece: Piece, packed: number): void {
    if (packed === piece.packed) return;
    if (!piece.isChanged) {
      piece.isChanged = true;
      piece.before = piece.packed;
      this.changed.push(piece);
    }
    this.#place(piece, packed);
  }

  /** Whether a piece was created since the last `commit`. */
  isNew(piece: Piece): boolean {
    return piece.rank >= this.#committedRank && piece.noun !== EMPTY;
  }

  get hasNewMemory(): boolean {
    return this.memory !== this.#committedMemory;
  }

  commit(): void {
    for (const piece of this.changed) piece.isChanged = false;
    this.changed = [];
    this.#committedRank = this.nextRank;
    this.#committedMemory = this.memory;
  }

  rollBack(): void {
    this.wordsChanged = true;
    for (const piece of this.changed) this.#place(piece, piece.before);
    this.nextRank = this.#committedRank;
    this.memory = this.#committedMemory;
    this.commit();
  }

  #rankOf(id: number): number | undefined {
    this.#ranks ??= new Map(this.units.map((unit, rank) => [unit.id, rank]));
    return this.#ranks.get(id);
  }

  #place(piece: Piece, packed: number): void {
    const cell = cellIn(packed);
    const kind = kindIn(packed);
    piece.facing = packed & 3;
    if (cell === piece.cell && (kind === piece.kind || cell === NOWHERE)) return;
    const isSameKind = cell !== NOWHERE && piece.cell !== NOWHERE && kind === piece.kind;
    if (piece.cell !== NOWHERE) {
      extract(this.stacks[piece.cell], piece);
      if (this.stacks[piece.cell].length === CROWD) this.crowdedCells--;
      if (piece.noun === TEXT) this.#countWord(piece.cell, -1);
      if (!isSameKind) this.#index(piece, extract, -1);
    }
    piece.cell = cell;
    if (cell !== NOWHERE) {
      piece.kind = kind;
      piece.noun = this.lexicon.nounOf(kind);
      if (this.stacks[cell].length === CROWD) this.crowdedCells++;
      insert(this.stacks[cell], piece);
      if (piece.noun === TEXT) this.#countWord(cell, 1);
      if (!isSameKind) this.#index(piece, insert, 1);
    }
  }

  #countWord(cell: number, change: number): void {
    this.#words[cell] += change;
    for (let direction = 0; direction < 4 && !this.wordsChanged; direction++) {
      const next = this.neighbour(cell, direction);
      if (!this.hasWord(next)) continue;
      this.wordsChanged =
        this.hasWord(this.neighbour(next, direction)) || this.hasWord(this.neighbour(cell, direction ^ 2));
    }
  }

  #index(piece: Piece, change: typeof insert, count: number): void {
    this.population += count;
    change(this.byNoun[piece.noun], piece);
    if (this.lexicon.mayBeVerb(piece.kind)) change(this.verbs, piece);
  }
}
