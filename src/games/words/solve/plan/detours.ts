import { type Board, NOWHERE } from '../../engine/board.ts';

/**
 * Says whether a walker can get round a cell from one side to another. It can when the steps to the two sides lie in one
 * biconnected component of the clear ground, which Tarjan's search finds.
 */
export class Detours {
  readonly #board: Board;
  /** When each cell was first visited, from 1, and the earliest that its subtree leads back to. */
  readonly #order: Int32Array;
  readonly #low: Int32Array;
  /** The component of the step by which each cell was first visited. */
  readonly #component: Int32Array;
  readonly #parent: Int32Array;
  readonly #tried: Int8Array;
  readonly #visited: Int32Array;

  constructor(board: Board) {
    const size = board.stacks.length;
    this.#board = board;
    this.#order = new Int32Array(size);
    this.#low = new Int32Array(size);
    this.#component = new Int32Array(size);
    this.#parent = new Int32Array(size);
    this.#tried = new Int8Array(size);
    this.#visited = new Int32Array(size);
  }

  /** Returns the number of cells that can be walked to. */
  survey(chart: Uint8Array, start: number): number {
    const [order, low, parent, tried, visited] = [this.#order, this.#low, this.#parent, this.#tried, this.#visited];
    order.fill(0);
    let count = 0;
    for (let cell = start, from = NOWHERE; cell !== NOWHERE; ) {
      if (order[cell] === 0) {
        visited[count++] = cell;
        order[cell] = count;
        low[cell] = count;
        parent[cell] = from;
        tried[cell] = 0;
      }
      if (tried[cell] < 4) {
        const next = this.#board.neighbour(cell, tried[cell]++);
        if (next === NOWHERE || (chart[next] !== 0 && next !== start)) continue;
        if (order[next] === 0) {
          from = cell;
          cell = next;
        } else if (order[next] < low[cell]) low[cell] = order[next];
      } else {
        const above = parent[cell];
        if (above !== NOWHERE && low[cell] < low[above]) low[above] = low[cell];
        cell = above;
      }
    }
    for (let index = 1; index < count; index++) {
      const cell = visited[index];
      this.#component[cell] = low[cell] >= order[parent[cell]] ? cell : this.#component[parent[cell]];
    }
    return count;
  }

  /** `from` and `to` are neighbours of `cell`, and `from` can be walked to. */
  leadsRound(cell: number, from: number, to: number): boolean {
    const order = this.#order;
    if (to === NOWHERE || order[to] === 0) return false;
    if (order[cell] === 0) return true;
    const component = this.#component;
    return component[order[from] > order[cell] ? from : cell] === component[order[to] > order[cell] ? to : cell];
  }
}
