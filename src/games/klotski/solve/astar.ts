import { MinHeap } from '../../../core/heap.ts';
import type { Board } from '../board.ts';
import { NO_PARENT, Nodes } from './nodes.ts';
import { Position } from './position.ts';
import type { MayContinue, Result, Slide, Task } from './search.ts';

/** A move costs two, so that a first move of the preferred piece can cost one: enough to win a tie, and no more. */
const MOVE_COST = 2;
const PREFERRED_COST = 1;
/** Of equally promising nodes, the one that seems nearest to the end goes first. Estimates stay below this. */
const TIE_RANGE = 1024;
/** What a greedy search makes of the estimate, and of empty cells that lie far from the goal piece. */
const GREED = 20;
const PULL = 2;
const MOVES_BETWEEN_CHECKS = 1024;

/**
 * A* for any board. The line is shortest, unless the search is greedy: that finds some line much sooner.
 * The estimate can drop by more than one in a move, so a node that is reached more cheaply is opened again.
 */
export function searchAStar(board: Board, task: Task, mayContinue: MayContinue, { isGreedy = false } = {}): Result {
  const position = new Position(board, task.anyDistance);
  if (position.estimate() === Number.POSITIVE_INFINITY) return 'unsolvable';
  const preferredSpot = task.preferred && position.grid.spotOf(task.preferred);
  const nodes = new Nodes(position.key.length);
  const open = new MinHeap();

  function reach(parent: number, cost: number): void {
    const known = nodes.size;
    const node = nodes.intern(position.key);
    if (node < known && nodes.costs[node] <= cost) return;
    const estimate = position.estimate();
    nodes.costs[node] = cost;
    nodes.parents[node] = parent;
    nodes.closed[node] = 0;
    const ahead = isGreedy ? GREED * estimate + PULL * position.scatter() : estimate;
    open.push(node, (cost + MOVE_COST * ahead) * TIE_RANGE + estimate);
  }

  reach(NO_PARENT, 0);
  let movesUntilCheck = 0;
  while (open.size > 0) {
    const node = open.pop();
    // A cheaper way to a node leaves its older entry in the heap.
    if (nodes.closed[node]) continue;
    nodes.closed[node] = 1;
    position.load(nodes.keyOf(node));
    if (position.isSolved) return lineTo(node, nodes, position);
    if (movesUntilCheck <= 0) {
      if (!mayContinue(nodes.size, nodes.bytes)) return 'unknown';
      movesUntilCheck = MOVES_BETWEEN_CHECKS;
    }
    position.forEachMove(task.anyDistance, (from) => {
      movesUntilCheck--;
      reach(node, nodes.costs[node] + (node === 0 && from === preferredSpot ? PREFERRED_COST : MOVE_COST));
    });
  }
  return 'unsolvable';
}

function lineTo(end: number, nodes: Nodes, position: Position): Slide[] {
  const slides: Slide[] = [];
  for (let node = end; nodes.parents[node] !== NO_PARENT; node = nodes.parents[node]) {
    slides.push(position.difference(nodes.keyOf(nodes.parents[node]), nodes.keyOf(node)));
  }
  return slides.reverse();
}
