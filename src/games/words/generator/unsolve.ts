import { type Point, STEPS, step } from './plot.ts';

const BLOCKED = -1;

/**
 * Plays a room backwards, breadth first, pulling words away from where they belong. `goals` lists the ways in which
 * they can belong. Gives the placings that take `moves` to put right from the best cell, or else the hardest there are.
 */
export function unsolve(floor: readonly Point[], goals: readonly (readonly Point[])[], moves: number): Point[][] {
  const size = floor.length;
  const cellOf = (point: Point): number => floor.findIndex(({ x, y }) => x === point.x && y === point.y);
  const ways = STEPS.map((by) => ({
    ahead: floor.map((point) => cellOf(step(point, by))),
    behind: floor.map((point) => cellOf(step(point, by, -1))),
  }));
  // A placing has a digit in base `size` for each word. A state adds one more, the lowest, for the hero.
  const weights = goals[0].map((_, word) => size ** word);
  const cellsOf = (placing: number): number[] => weights.map((weight) => Math.floor(placing / weight) % size);
  const solved = goals.map((goal) => goal.reduce((sum, point, word) => sum + cellOf(point) * weights[word], 0));
  const placings = new Set(solved);
  const isSeen = new Uint8Array(size ** (weights.length + 1));
  let frontier = solved.flatMap((placing) =>
    floor.flatMap((_, hero) => (cellsOf(placing).includes(hero) ? [] : placing * size + hero)),
  );
  let hardest: number[] = [];

  for (let depth = 0; depth < moves && frontier.length > 0; depth++) {
    const next: number[] = [];
    const fresh: number[] = [];
    const reach = (placing: number, hero: number): void => {
      if (isSeen[placing * size + hero]) return;
      isSeen[placing * size + hero] = 1;
      next.push(placing * size + hero);
      if (!placings.has(placing)) fresh.push(placing);
      placings.add(placing);
    };
    for (const state of frontier) {
      const hero = state % size;
      const placing = (state - hero) / size;
      const cells = cellsOf(placing);
      for (const { ahead, behind } of ways) {
        if (ahead[hero] === BLOCKED || cells.includes(ahead[hero])) continue;
        reach(placing, ahead[hero]);
        const word = cells.indexOf(behind[hero]);
        if (word >= 0) reach(placing + (hero - cells[word]) * weights[word], ahead[hero]);
      }
    }
    frontier = next;
    if (fresh.length > 0) hardest = fresh;
  }
  return hardest.map((placing) => cellsOf(placing).map((cell) => floor[cell]));
}
