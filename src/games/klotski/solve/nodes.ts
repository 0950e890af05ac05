export const NO_PARENT = -1;

const FIRST_CAPACITY = 1 << 10;
/** Beside its key, a node has a cost, a parent link, a flag, two slots, and about one entry in the heap. */
const OVERHEAD_BYTES = 33;

/** The positions of an A* search, numbered in the order they were met. Each is a key of one byte for each piece. */
export class Nodes {
  size = 0;
  /** Of the best known way from the start. */
  costs = new Int32Array(FIRST_CAPACITY);
  parents = new Int32Array(FIRST_CAPACITY);
  /** 1 once a node has been expanded at its present cost. */
  closed = new Uint8Array(FIRST_CAPACITY);
  #keys: Uint8Array;
  /** An open-addressed hash table, at most half full, of node numbers plus one. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);
  readonly #keyLength: number;

  constructor(keyLength: number) {
    this.#keyLength = keyLength;
    this.#keys = new Uint8Array(keyLength * FIRST_CAPACITY);
  }

  get bytes(): number {
    return this.costs.length * (this.#keyLength + OVERHEAD_BYTES);
  }

  keyOf(node: number): Uint8Array {
    return this.#keys.subarray(node * this.#keyLength, (node + 1) * this.#keyLength);
  }

  /** The key's node. A new key gets the next number, and `size` grows. */
  intern(key: Uint8Array): number {
    if (this.size === this.costs.length) this.#grow();
    const slot = this.#slotOf(key);
    if (this.#slots[slot] === 0) {
      this.#keys.set(key, this.size * this.#keyLength);
      this.#slots[slot] = ++this.size;
    }
    return this.#slots[slot] - 1;
  }

  #slotOf(key: Uint8Array): number {
    let hash = 0;
    for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ (hash >>> 15) ^ key[index], 0x9e3779b1);
    const last = this.#slots.length - 1;
    let slot = hash >>> Math.clz32(last);
    while (this.#slots[slot] !== 0 && !this.#holds(this.#slots[slot] - 1, key)) slot = (slot + 1) & last;
    return slot;
  }

  #holds(node: number, key: Uint8Array): boolean {
    const start = node * key.length;
    for (let index = 0; index < key.length; index++) if (this.#keys[start + index] !== key[index]) return false;
    return true;
  }

  #grow(): void {
    const copy = <Table extends Int32Array | Uint8Array>(old: Table, larger: Table): Table => {
      larger.set(old);
      return larger;
    };
    const capacity = 2 * this.size;
    this.costs = copy(this.costs, new Int32Array(capacity));
    this.parents = copy(this.parents, new Int32Array(capacity));
    this.closed = copy(this.closed, new Uint8Array(capacity));
    this.#keys = copy(this.#keys, new Uint8Array(capacity * this.#keyLength));
    this.#slots = new Int32Array(2 * capacity);
    for (let node = 0; node < this.size; node++) this.#slots[this.#slotOf(this.keyOf(node))] = node + 1;
  }
}
