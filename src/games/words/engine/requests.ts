import { MAX_STACK, MAX_UNITS } from '../limits.ts';
import { problems } from '../problems.ts';
import type { Scene } from '../scene.ts';
import { byRank, NOWHERE, type Piece, pack } from './board.ts';
import { EMPTY } from './lexicon.ts';
import type { Memory } from './memory.ts';
import type { Cause, Requests } from './plugin.ts';
import type { View } from './view.ts';

/** Hears of each change just before a unit leaves the board, and just after one arrives. */
export interface Witness {
  teleported(piece: Piece): void;
  fell(piece: Piece): void;
  destroyed(piece: Piece, cause: Cause): void;
  replaced(piece: Piece, kinds: readonly number[]): void;
  made(piece: Piece): void;
  copied(piece: Piece, source: Piece): void;
  levelDestroyed(cause: Cause | 'paradox'): void;
  levelEnded(kinds: readonly number[]): void;
}

export interface Change {
  readonly piece: Piece;
  readonly value: number;
}

interface Death {
  readonly piece: Piece;
  readonly cause: Cause;
  readonly leavesNothing: boolean;
}

interface Birth {
  readonly source: Piece;
  readonly packed: number;
  readonly as: 'heir' | 'made' | 'copy';
}

/** Orders requests by their content, so that it never matters which plugin asked first. */
const byPiece = (a: Change, b: Change): number => a.piece.rank - b.piece.rank || a.value - b.value;
const bySource = (a: Birth, b: Birth): number =>
  a.source.rank - b.source.rank || a.packed - b.packed || Number(a.as > b.as) - Number(a.as < b.as);

/** Holds requests until their wave or pass ends. */
export class Pending implements Requests {
  status: Scene['status'] = 'playing';
  isLevelGone = false;
  witness: Witness | undefined;
  /** For the engine to take and carry out. */
  drops: Change[] = [];
  readonly #view: View;
  #batch = 1;
  #isIdle = true;
  #turns: Change[] = [];
  #jumps: Change[] = [];
  #deaths: Death[] = [];
  #replaced: Map<Piece, readonly number[]> | undefined;
  #births: Birth[] = [];
  /** The cells and nouns that `addIfMissing` has filled, packed. */
  #claims: Set<number> | undefined;

  constructor(view: View) {
    this.#view = view;
  }

  /** Forgets the turn before, which may have been cut short. */
  begin(): void {
    this.#clear();
    if (this.drops.length > 0) this.drops = [];
    this.status = 'playing';
    this.isLevelGone = false;
  }

  face(piece: Piece, direction: number): void {
    if (piece.facing === direction || piece.noun === EMPTY) return;
    this.#isIdle = false;
    this.#turns.push({ piece, value: direction });
  }

  teleport(piece: Piece, cell: number): void {
    if (this.#view.isHeld(piece)) return;
    this.#isIdle = false;
    this.#jumps.push({ piece, value: cell });
  }

  drop(piece: Piece, direction: number): void {
    if (piece.noun !== EMPTY) this.drops.push({ piece, value: direction });
  }

  destroy(piece: Piece, cause: Cause): void {
    if (!this.#view.isShielded(piece)) this.#doom(piece, cause, false);
  }

  erase(piece: Piece, cause: Cause): void {
    this.#doom(piece, cause, true);
  }

  isDoomed(piece: Piece): boolean {
    return piece.doomedIn === this.#batch;
  }

  replace(piece: Piece, kinds: readonly number[]): void {
    if (piece.noun !== EMPTY) {
      this.#isIdle = false;
      this.#replaced ??= new Map();
      const before = this.#replaced.get(piece);
      this.#replaced.set(piece, before ? [...before, ...kinds].sort((a, b) => a - b) : kinds);
    }
    for (const kind of kinds) this.#bear(piece, piece.cell, kind, piece.noun === EMPTY ? 'made' : 'heir');
  }

  add(source: Piece, kind: number): void {
    this.#bear(source, source.cell, kind, 'made');
  }

  addIfMissing(source: Piece, kind: number): void {
    const { lexicon, stacks } = this.#view.board;
    const noun = lexicon.nounOf(kind);
    const claim = pack(source.cell, noun, 0);
    this.#view.spend(stacks[source.cell].length);
    if (this.#claims?.has(claim) || stacks[source.cell].some((piece) => piece.noun === noun)) return;
    this.#claims = (this.#claims ?? new Set<number>()).add(claim);
    this.add(source, kind);
  }

  copy(source: Piece, cell: number): void {
    this.#bear(source, cell, source.kind, 'copy');
  }

  remember(change: Partial<Memory>): void {
    const { board } = this.#view;
    board.memory = { ...board.memory, ...change };
  }

  win(): void {
    if (!this.isLevelGone) this.status = 'won';
  }

  destroyLevel(cause: Cause | 'paradox'): void {
    if (this.isLevelGone || this.status === 'won') return;
    this.isLevelGone = true;
    this.witness?.levelDestroyed(cause);
    for (const piece of this.#view.board.byNoun.flat().sort(byRank)) this.erase(piece, 'level');
  }

  endLevel(kinds: readonly number[]): void {
    if (this.status === 'won') return;
    this.status = 'ended';
    this.witness?.levelEnded(kinds);
  }

  /** Carries out all that was asked. */
  land(): void {
    if (this.#isIdle) return;
    const view = this.#view;
    const { board, book } = view;
    for (const { piece, leavesNothing } of this.#deaths) {
      if (!leavesNothing) for (const destroyed of book.hooks.destroyed) destroyed(view, this, piece);
    }
    for (const { piece, value } of this.#turns.sort(byPiece)) board.set(piece, pack(piece.cell, piece.kind, value));
    for (const { piece, value } of this.#jumps.sort(byPiece)) {
      board.set(piece, pack(value, piece.kind, piece.facing));
      this.witness?.teleported(piece);
    }
    for (const { piece, cause } of this.#deaths) {
      if (piece.noun === EMPTY) continue;
      this.witness?.destroyed(piece, cause);
      board.set(piece, NOWHERE);
    }
    if (this.#replaced) this.#takeAway(this.#replaced);
    if (this.#births.length > 0) this.#deliver(this.#births.sort(bySource));
    this.#clear();
  }

  #clear(): void {
    if (this.#isIdle) return;
    this.#batch++;
    this.#isIdle = true;
    this.#turns = [];
    this.#jumps = [];
    this.#deaths = [];
    this.#replaced = undefined;
    this.#births = [];
    this.#claims = undefined;
  }

  #doom(piece: Piece, cause: Cause, leavesNothing: boolean): void {
    if (this.isDoomed(piece)) return;
    this.#isIdle = false;
    piece.doomedIn = this.#batch;
    this.#deaths.push({ piece, cause, leavesNothing });
  }

  #bear(source: Piece, cell: number, kind: number, as: Birth['as']): void {
    this.#isIdle = false;
    if (this.#births.length >= MAX_UNITS) throw problems.tooComplex();
    this.#births.push({ source, packed: pack(cell, kind, source.facing), as });
  }

  #takeAway(replaced: ReadonlyMap<Piece, readonly number[]>): void {
    for (const [piece, kinds] of [...replaced].sort(([a], [b]) => byRank(a, b))) {
      this.witness?.replaced(piece, kinds);
      this.#view.board.set(piece, NOWHERE);
    }
  }

  #deliver(births: readonly Birth[]): void {
    const view = this.#view;
    const born = births.map((birth) => this.#create(birth));
    births.forEach(({ source, as }, index) => {
      if (as === 'copy') born[index].floatsIn = source.floatsIn;
      else view.setLayer(born[index]);
    });
    for (const replaced of view.book.hooks.replaced) {
      const heirs = births.flatMap(({ source, as }, index) => (as === 'heir' ? { source, piece: born[index] } : []));
      if (heirs.length > 0) replaced(view, this, heirs);
    }
  }

  #create({ source, packed, as }: Birth): Piece {
    const { board } = this.#view;
    const piece = board.create(packed);
    if (board.population > MAX_UNITS || board.stacks[piece.cell].length > MAX_STACK) throw problems.tooComplex();
    if (as === 'made') this.witness?.made(piece);
    if (as === 'copy') this.witness?.copied(piece, source);
    return piece;
  }
}
