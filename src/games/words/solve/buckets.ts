/** A priority queue for small whole priorities. Equals leave in the order in which they came. */
export class Buckets<Item = number> {
  size = 0;
  /** The priority of the item that was last taken, or a lower one that has come since. */
  lowest = 0;
  readonly #items: Item[][] = [];
  readonly #taken: number[] = [];

  push(item: Item, priority: number): void {
    while (this.#items.length <= priority) {
      this.#items.push([]);
      this.#taken.push(0);
    }
    this.#items[priority].push(item);
    if (priority < this.lowest) this.lowest = priority;
    this.size++;
  }

  /** The queue must not be empty. */
  pop(): Item {
    while (this.#items[this.lowest].length === 0) this.lowest++;
    const items = this.#items[this.lowest];
    const item = items[this.#taken[this.lowest]++];
    if (this.#taken[this.lowest] === items.length) {
      this.#items[this.lowest] = [];
      this.#taken[this.lowest] = 0;
    }
    this.size--;
    return item;
  }
}
