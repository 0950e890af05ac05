import type { Cell, Piece, PieceKind } from './pieces.ts';

// Fumen and the Tetris Bot Protocol place a piece by the one cell that stays put under true rotation.

/** That cell within the box, by orientation. In a box of three it is always the middle one. */
const OFF_MIDDLE: Partial<Record<PieceKind, readonly Cell[]>> = {
  I: [
    [1, 2],
    [2, 2],
    [2, 1],
    [1, 1],
  ],
  O: [
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 0],
  ],
};

const centreInBox = (kind: PieceKind, orientation: number): Cell => OFF_MIDDLE[kind]?.[orientation] ?? [1, 1];

export function centreOf({ kind, orientation, x, y }: Piece): Cell {
  const [dx, dy] = centreInBox(kind, orientation);
  return [x + dx, y + dy];
}

export function pieceAround(kind: PieceKind, orientation: number, [x, y]: Cell): Piece {
  const [dx, dy] = centreInBox(kind, orientation);
  return { kind, orientation, x: x - dx, y: y - dy };
}
