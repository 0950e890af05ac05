import { NOWHERE } from '../engine/board.ts';
import type { PackedGame } from './packed.ts';

export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** `array`, or a longer copy of it that has room for `length` entries. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, array.length * 2));
  longer.set(array);
  return longer;
}

/** The set of positions met, numbered from 0. A hash only finds candidates: positions are compared in full. */
export class Positions {
  count = 0;
  readonly #game: PackedGame;
  /** Position `n` is the stretch of `#data` from `#starts[n]` to `#starts[n + 1]`. */
  #data: Int32Array = new Int32Array(1024);
  #starts: Int32Array = new Int32Array(256);
  /** Open addressing. A slot is two entries: a position's number plus one, and its hash. */
  #slots: Int32Array = new Int32Array(1024);

  constructor(game: PackedGame) {
    this.#game = game;
  }

  get bytes(): number {
    return this.#data.byteLength + this.#starts.byteLength + this.#slots.byteLength;
  }

  load(position: number): void {
    this.#game.load(this.#data, this.#starts[position], this.#starts[position + 1]);
  }

  /** The number of the game's position, which is added if it is new. */
  add(): number {
    const length = this.#game.write();
    const hash = this.#hash(length);
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    for (; slots[slot] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === hash && this.#equals(slots[slot] - 1, length)) return slots[slot] - 1;
    }
    const start = this.#starts[this.count];
    const { output } = this.#game;
    this.#data = withRoom(this.#data, start + length);
    for (let at = 0; at < length; at++) this.#data[start + at] = output[at];
    this.#starts = withRoom(this.#starts, this.count + 2);
    this.#starts[++this.count] = start + length;
    slots[slot] = this.count;
    slots[slot + 1] = hash;
    if (this.count * 3 > slots.length) this.#rehash();
    return this.count - 1;
  }

  /** A sum over pieces, so that where age is irrelevant, two like pieces that trade places change nothing. */
  #hash(length: number): number {
    const { output, first, relevance } = this.#game;
    let hash = 0;
    for (let at = 0; at < length; at += 2) {
      const salt = relevance.age ? Math.imul(output[at], 0x9e3779b9) : 0;
      if (output[at + 1] !== NOWHERE) hash = (hash + mix(output[at + 1] ^ salt)) | 0;
      if (output[at] < first.length) hash = (hash - mix(first[output[at]] ^ salt)) | 0;
    }
    return hash;
  }

  #equals(position: number, length: number): boolean {
    const { output, relevance } = this.#game;
    const data = this.#data;
    const start = this.#starts[position];
    const end = this.#starts[position + 1];
    let same = 0;
    while (same < length && output[same] === data[start + same]) same++;
    if (same === length && end - start === length) return true;
    return !relevance.age && this.#haveSamePieces(output.subarray(0, length), data.subarray(start, end));
  }

  /** Two positions hold the same pieces when what either gained, plus what the other lost, is the same. */
  #haveSamePieces(a: Int32Array, b: Int32Array): boolean {
    const { first } = this.#game;
    const balance = (gained: Int32Array, lost: Int32Array): Int32Array => {
      const pieces = new Int32Array((a.length + b.length) / 2).fill(NOWHERE);
      let count = 0;
      for (let at = 0; at < gained.length; at += 2) pieces[count++] = gained[at + 1];
      for (let at = 0; at < lost.length; at += 2) if (lost[at] < first.length) pieces[count++] = first[lost[at]];
      return pieces.sort();
    };
    const other = balance(b, a);
    return balance(a, b).every((piece, index) => piece === other[index]);
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = (old[from + 1] << 1) & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}
