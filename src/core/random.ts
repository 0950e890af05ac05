/** The whole of a generator, small enough to keep inside an immutable game state. */
export type RandomState = readonly [number, number, number, number];

const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** The finaliser of MurmurHash3: every input bit affects every output bit. */
function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * xoshiro128** by Blackman and Vigna, with a Fisher-Yates shuffle.
 * Records replay through this class, so none of its outputs may ever change.
 */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #d: number;

  constructor(state: RandomState) {
    [this.#a, this.#b, this.#c, this.#d] = state;
  }

  /** Any text is a seed. Add a suffix, as in `${seed}/garbage`, for a separate stream. */
  static fromSeed(seed: string): Random {
    const word = (lane: number): number => {
      let hash = Math.imul(lane, 0x9e3779b9);
      for (let index = 0; index < seed.length; index++) hash = avalanche(hash + seed.charCodeAt(index) + lane);
      return avalanche(hash ^ seed.length);
    };
    // One bit is forced on because the all-zero state yields only zeros.
    return new Random([word(1), word(2), word(3), (word(4) | 1) >>> 0]);
  }

  get state(): RandomState {
    return [this.#a >>> 0, this.#b >>> 0, this.#c >>> 0, this.#d >>> 0];
  }

  nextUint32(): number {
    const result = Math.imul(rotateLeft(Math.imul(this.#b, 5), 7), 9) >>> 0;
    const shifted = this.#b << 9;
    this.#c ^= this.#a;
    this.#d ^= this.#b;
    this.#b ^= this.#c;
    this.#a ^= this.#d;
    this.#c ^= shifted;
    this.#d = rotateLeft(this.#d, 11);
    return result;
  }

  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number {
    if (!(bound >= 1)) throw new RangeError(`Cannot draw a number below ${bound}`);
    const fairLimit = 0x1_0000_0000 - (0x1_0000_0000 % bound);
    let draw = this.nextUint32();
    while (draw >= fairLimit) draw = this.nextUint32();
    return draw % bound;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      [result[last], result[chosen]] = [result[chosen], result[last]];
    }
    return result;
  }
}
