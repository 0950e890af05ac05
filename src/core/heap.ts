/** A binary min-heap of node numbers, for best-first searches. */
export class MinHeap {
  readonly #nodes: number[] = [];
  readonly #priorities: number[] = [];

  get size(): number {
    return this.#nodes.length;
  }

  push(node: number, priority: number): void {
    let slot = this.#nodes.length;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (this.#priorities[parent] <= priority) break;
      this.#place(slot, this.#nodes[parent], this.#priorities[parent]);
      slot = parent;
    }
    this.#place(slot, node, priority);
  }

  /** Removes a node of the lowest priority. The heap must not be empty. */
  pop(): number {
    const lowest = this.#nodes[0];
    const size = this.#nodes.length - 1;
    const priority = this.#priorities[size];
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && this.#priorities[child + 1] < this.#priorities[child]) child++;
      if (this.#priorities[child] >= priority) break;
      this.#place(slot, this.#nodes[child], this.#priorities[child]);
      slot = child;
    }
    this.#place(slot, this.#nodes[size], priority);
    this.#nodes.pop();
    this.#priorities.pop();
    return lowest;
  }

  #place(slot: number, node: number, priority: number): void {
    this.#nodes[slot] = node;
    this.#priorities[slot] = priority;
  }
}
