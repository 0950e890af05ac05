import { mix } from '../positions.ts';

/** One hash of two numbers. */
export const pair = (a: number, b: number): number => mix(Math.imul(a, 0x9e3779b1) + b + 1);

/** The number of bits in a count. */
export const bitsIn = (count: number): number => 32 - Math.clz32(count);

/** Counts how often each fact has come up, by its hash. A collision only changes the order of a search. */
export class Tally {
  static readonly MOST = 255;
  readonly #counts: Uint8Array;

  constructor(bits: number) {
    this.#counts = new Uint8Array(2 ** bits);
  }

  /** Counts a fact, and says how often it had come up before. */
  add(fact: number): number {
    const slot = fact & (this.#counts.length - 1);
    return this.#counts[slot] < Tally.MOST ? this.#counts[slot]++ : Tally.MOST;
  }
}
