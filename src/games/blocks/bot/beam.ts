import { MinHeap } from '../../../core/heap.ts';

/** Keeps the best few of the items that it is offered. */
export class Beam<Item extends { readonly value: number }> {
  readonly items: Item[] = [];
  /** An item must be worth more than this to get in. */
  threshold = -Infinity;
  readonly #width: number;
  readonly #heap = new MinHeap();
  #worst = -1;

  constructor(width: number) {
    this.#width = width;
  }

  offer(item: Item): void {
    if (item.value <= this.threshold) return;
    const slot = this.#worst < 0 ? this.items.length : this.#worst;
    this.items[slot] = item;
    this.#heap.push(slot, item.value);
    if (this.items.length < this.#width) return;
    this.#worst = this.#heap.pop();
    this.threshold = this.items[this.#worst].value;
  }
}
