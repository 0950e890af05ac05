import { type Cell, covers, type Piece, type Size } from './board.ts';

/** Rectangles that together draw any shape: its cells, joined where they touch. */
export function slabsOf(piece: Piece, inset: number): (Cell & Size)[] {
  const has = (x: number, y: number): boolean => covers(piece, { x: piece.x + x, y: piece.y + y });
  return piece.cells.flatMap(({ x, y }) =>
    [
      [1, 1],
      [2, 1],
      [1, 2],
      [2, 2],
    ]
      .filter(
        ([width, height]) => has(x + width - 1, y) && has(x, y + height - 1) && has(x + width - 1, y + height - 1),
      )
      .map(([width, height]) => ({ x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset })),
  );
}
