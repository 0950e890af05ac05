import { MAX_STACK, MAX_UNITS } from '../limits.ts';
import { problems } from '../problems.ts';
import { NOWHERE, type Piece, pack } from './board.ts';
import { EMPTY } from './lexicon.ts';
import type { Cause, Hooks, Requests } from './plugin.ts';
import type { View } from './view.ts';

/** Hears of each change just before a unit leaves the board, and just after one arrives. */
export interface Witness {
  teleported(piece: Piece): void;
  destroyed(piece: Piece, cause: Cause): void;
  replaced(piece: Piece, kinds: readonly number[]): void;
  made(piece: Piece): void;
}

interface Change {
  readonly piece: Piece;
  readonly value: number;
}

interface Birth {
  readonly source: Piece;
  readonly packed: number;
  readonly isReplacement: boolean;
}

/** Orders requests by their content, so that it never matters which plugin asked first. */
const byPiece = (a: Change, b: Change): number => a.piece.rank - b.piece.rank || a.value - b.value;
const bySource = (a: Birth, b: Birth): number => a.source.rank - b.source.rank || a.packed - b.packed;

/** Holds requests until their wave or pass ends. */
export class Pending implements Requests {
  isWon = false;
  witness: Witness | undefined;
  readonly #view: View;
  #batch = 1;
  #isIdle = true;
  #turns: Change[] = [];
  #jumps: Change[] = [];
  #deaths: { readonly piece: Piece; readonly cause: Cause }[] = [];
  #replaced: Piece[] = [];
  #births: Birth[] = [];
  /** The cells and nouns that `addIfMissing` has filled, packed. */
  #claims: Set<number> | undefined;

  constructor(view: View) {
    this.#view = view;
  }

  face(piece: Piece, direction: number): void {
    if (piece.facing === direction || piece.noun === EMPTY) return;
    this.#isIdle = false;
    this.#turns.push({ piece, value: direction });
  }

  teleport(piece: Piece, cell: number): void {
    this.#isIdle = false;
    this.#jumps.push({ piece, value: cell });
  }

  destroy(piece: Piece, cause: Cause): void {
    if (this.isDoomed(piece)) return;
    this.#isIdle = false;
    piece.doomedIn = this.#batch;
    this.#deaths.push({ piece, cause });
  }

  isDoomed(piece: Piece): boolean {
    return piece.doomedIn === this.#batch;
  }

  replace(piece: Piece, kinds: readonly number[]): void {
    if (piece.noun !== EMPTY) {
      this.#isIdle = false;
      this.witness?.replaced(piece, kinds);
      this.#replaced.push(piece);
    }
    for (const kind of kinds) this.#bear(piece, kind, piece.noun !== EMPTY);
  }

  add(source: Piece, kind: number): void {
    this.#bear(source, kind, false);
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

  win(): void {
    this.isWon = true;
  }

  /** Carries out all that was asked. */
  land(hooks: Hooks): void {
    if (this.#isIdle) return;
    const view = this.#view;
    const { board } = view;
    for (const { piece } of this.#deaths) for (const destroyed of hooks.destroyed) destroyed(view, this, piece);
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
    for (const piece of this.#replaced) board.set(piece, NOWHERE);
    const born = this.#births.sort(bySource).map((birth) => this.#create(birth));
    for (const piece of born) view.setLayer(piece);
    this.clear();
  }

  clear(): void {
    if (this.#isIdle) return;
    this.#batch++;
    this.#isIdle = true;
    this.#turns = [];
    this.#jumps = [];
    this.#deaths = [];
    this.#replaced = [];
    this.#births = [];
    this.#claims = undefined;
  }

  #bear(source: Piece, kind: number, isReplacement: boolean): void {
    this.#isIdle = false;
    if (this.#births.length >= MAX_UNITS) throw problems.tooComplex();
    this.#births.push({ source, packed: pack(source.cell, kind, source.facing), isReplacement });
  }

  #create({ packed, isReplacement }: Birth): Piece {
    const { board } = this.#view;
    const piece = board.create(packed);
    if (board.population > MAX_UNITS || board.stacks[piece.cell].length > MAX_STACK) throw problems.tooComplex();
    if (!isReplacement) this.witness?.made(piece);
    return piece;
  }
}
