import { Problem } from '../../../core/problem.ts';
import { type Board, kindIn, NOWHERE, type Piece, pack } from '../engine/board.ts';
import { Engine } from '../engine/engine.ts';
import { WAIT } from '../engine/lexicon.ts';
import { hasNotes, keyOfMemory, type Memory, renumbered } from '../engine/memory.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import type { View } from '../engine/view.ts';
import { MAX_UNITS } from '../limits.ts';
import type { Scene } from '../scene.ts';
import { type Ban, banOf } from './ban.ts';
import { type Relevance, relevanceOf } from './relevance.ts';

/** A memory other than the first is one more pair: this rank, and its number counted down from below NOWHERE. */
const MEMORY = 2 ** 20;
const FIRST_MEMORY = NOWHERE - 1;

/**
 * Plays the real engine without making scenes. A position is written as its difference from the first one: pairs of a
 * rank and a packed piece, in order of rank. Facings that cannot matter are left out.
 */
export class PackedGame {
  readonly board: Board;
  readonly view: View;
  readonly relevance: Relevance;
  /** Each piece of the first position, by rank. */
  readonly first: readonly number[];
  /** Where `write` puts a position. */
  readonly output: Int32Array;
  readonly #engine: Engine;
  /** In order of rank. */
  #displaced: Piece[] = [];
  #book: Rulebook;
  #isAlwaysBanned = false;
  #isBanned = false;
  readonly #memories: Memory[];
  readonly #memoryNumbers: Map<string, number>;

  /** A turn that comes under the rule `without`, or begins under it, ends play. */
  constructor(scene: Scene, without?: string) {
    this.#engine = new Engine(scene);
    this.board = this.#engine.board;
    this.view = this.#engine.view;
    this.#book = this.view.book;
    if (without !== undefined) this.#ban(banOf(this.board.lexicon, without));
    this.relevance = relevanceOf(this.board);
    this.first = this.board.pieces.map((piece) => this.#relevant(piece.packed));
    this.output = new Int32Array(2 * (this.first.length + MAX_UNITS + 1));
    this.#memories = [this.board.memory];
    this.#memoryNumbers = new Map([[keyOfMemory(this.board.memory), 0]]);
  }

  load(data: Int32Array, start: number, end: number): void {
    const { board, first } = this;
    let at = start;
    for (const piece of this.#displaced) {
      while (at < end && data[at] < piece.rank) at += 2;
      if (at < end && data[at] === piece.rank) continue;
      board.set(piece, piece.rank < first.length ? first[piece.rank] : NOWHERE);
    }
    this.#displaced = [];
    board.nextRank = first.length;
    board.memory = this.#memories[0];
    for (at = start; at < end; at += 2) {
      if (data[at] === MEMORY) {
        board.memory = this.#memories[FIRST_MEMORY - data[at + 1]];
        break;
      }
      if (data[at] < first.length) board.set(board.pieces[data[at]], data[at + 1]);
      else board.create(data[at + 1]);
      this.#displaced.push(board.pieces[data[at]]);
    }
    board.commit();
    this.view.begin(WAIT);
    this.#engine.readRules();
    this.#book = this.view.book;
  }

  /** The work that the last turn took beyond an ordinary one, in turns. */
  get strain(): number {
    return (this.board.changed.length >> 2) + (this.view.effort >> 4);
  }

  /** The pieces that may differ from the first position. */
  get displaced(): readonly Piece[] {
    return this.#displaced;
  }

  /** Carries an object to another cell of the loaded position. */
  carry(piece: Piece, cell: number): void {
    if (piece.cell === cell) return;
    this.board.set(piece, pack(cell, piece.kind, piece.facing));
    this.keep();
  }

  /** Makes the turn that was just played part of the loaded position. */
  keep(): void {
    for (const piece of this.board.changed) this.#displace(piece);
    this.board.commit();
    this.#book = this.view.book;
  }

  /** The rules that would hold if a tile were taken off the loaded position. */
  rulesWithout(tile: Piece): Rulebook {
    this.board.set(tile, NOWHERE);
    try {
      this.#engine.readRules();
      return this.view.book;
    } finally {
      this.takeBack();
    }
  }

  #displace(piece: Piece): void {
    if (this.#displaced.includes(piece)) return;
    const at = this.#displaced.findLastIndex((other) => other.rank < piece.rank);
    this.#displaced.splice(at + 1, 0, piece);
  }

  /** Plays a turn from the loaded position. Call `takeBack` before anything but `write`. */
  play(input: number): Scene['status'] {
    try {
      this.#isBanned = this.#isAlwaysBanned;
      const status = this.#engine.play(input);
      return this.#isBanned ? 'ended' : status;
    } catch (error) {
      if (error instanceof Problem) return 'tooComplex';
      throw error;
    }
  }

  takeBack(): void {
    this.board.rollBack();
    this.#engine.adopt(this.#book);
  }

  /** Whether the turn changed anything that matters. */
  hasChanged(): boolean {
    for (const piece of this.board.changed) {
      if (this.#relevant(piece.packed) !== this.#relevant(piece.before)) return true;
    }
    return this.board.hasNewMemory;
  }

  /** Writes the position to `output`, and returns its length. */
  write(): number {
    const { output, first, board } = this;
    let length = 0;
    for (const piece of this.#displaced) {
      if (piece.rank < first.length && !piece.isChanged) length = this.#insert(piece, length);
    }
    for (const piece of board.changed) if (piece.rank < first.length) length = this.#insert(piece, length);
    // Created pieces close ranks, or a level that keeps replacing them would never repeat a position.
    for (let rank = first.length, written = rank; rank < board.nextRank; rank++) {
      if (board.pieces[rank].cell === NOWHERE) continue;
      output[length++] = written++;
      output[length++] = this.#relevant(board.pieces[rank].packed);
    }
    return board.memory === this.#memories[0] && !hasNotes(board.memory) ? length : this.#writeMemory(length);
  }

  #ban(ban: Ban): void {
    this.#isAlwaysBanned = ban(this.#book);
    this.#engine.onRules = (book) => {
      this.#isBanned ||= ban(book);
    };
  }

  #writeMemory(length: number): number {
    const { pieces, nextRank } = this.board;
    const created = pieces.slice(this.first.length, nextRank).filter(({ cell }) => cell !== NOWHERE);
    const memory = renumbered(this.board.memory, (rank) => {
      if (pieces[rank].cell === NOWHERE) return undefined;
      return rank < this.first.length ? rank : this.first.length + created.indexOf(pieces[rank]);
    });
    const key = keyOfMemory(memory);
    const number = this.#memoryNumbers.get(key) ?? this.#memories.push(memory) - 1;
    this.#memoryNumbers.set(key, number);
    if (number === 0) return length;
    this.output[length] = MEMORY;
    this.output[length + 1] = FIRST_MEMORY - number;
    return length + 2;
  }

  #insert(piece: Piece, length: number): number {
    const { output } = this;
    const packed = this.#relevant(piece.packed);
    if (packed === this.first[piece.rank]) return length;
    let at = length;
    for (; at > 0 && output[at - 2] > piece.rank; at -= 2) {
      output[at] = output[at - 2];
      output[at + 1] = output[at - 1];
    }
    output[at] = piece.rank;
    output[at + 1] = packed;
    return length + 2;
  }

  #relevant(packed: number): number {
    return packed === NOWHERE || this.relevance.facing[kindIn(packed)] ? packed : packed & ~3;
  }
}
