import { type Board, goalPiece, type Piece } from '../../../games/klotski/board.ts';
import { castOf, type Role } from '../../../games/klotski/cast.ts';
import { slabsOf } from '../../../games/klotski/slabs.ts';
import { nextTask } from '../../platform/next-task.ts';
import { fade, imageAt, type Pen, penOf, slab } from '../../share/pen.ts';
import { FOOT, FRAME } from './board.tsx';
import { portraitOf } from './portrait.ts';

/** Lengths are in cells, and follow board.css, as the colours do. */
export const GAP = 0.028;
export const CORNER = 0.09;
const GILT = '#e0b25a';

/** A piece that is no rectangle has none. */
export const portraitOn = ({ width, height, cells }: Piece, role?: Role): string | undefined =>
  cells.length === width * height ? portraitOf(role) : undefined;

/** A portrait that fails to load leaves plain wood. */
async function paintFace(piece: Piece, portrait: string | undefined, isGoal: boolean, cell: number): Promise<Pen> {
  const { width, height } = piece;
  const image = portrait && (await imageAt(portrait));
  await nextTask();
  const pen = penOf(width, height, cell);
  const wood = isGoal ? '#b5371f' : '#b8834a';
  if (!image) {
    for (const part of slabsOf(piece, GAP)) slab(pen, wood, part.x, part.y, part.width, part.height, CORNER);
    return pen;
  }
  slab(pen, wood, GAP, GAP, width - 2 * GAP, height - 2 * GAP, CORNER);
  pen.clip();
  pen.drawImage(image, 0, 0, width, height);
  Object.assign(pen, { strokeStyle: GILT, lineWidth: 0.04 }).stroke();
  return pen;
}

const faces = new Map<string, Promise<Pen>>();

function faceOf(board: Board, piece: Piece, cell: number): Promise<Pen> {
  const portrait = portraitOn(piece, castOf(board).get(piece.id));
  const isGoal = piece.id === board.goal;
  const key = JSON.stringify([portrait, isGoal, cell, piece.cells]);
  const face = faces.get(key) ?? paintFace(piece, portrait, isGoal, cell);
  faces.set(key, face);
  return face;
}

function paintTray(pen: Pen, board: Board): void {
  const { width, height, target, walls } = board;
  const goal = goalPiece(board);
  const [outerWidth, outerHeight] = [width + 2 * FRAME, height + FRAME + FOOT];
  slab(pen, fade(pen, 0, outerHeight, '#9c2f1e', '#4c110d'), 0, 0, outerWidth, outerHeight, 0.2);
  pen.translate(FRAME, FRAME);
  slab(pen, GILT, -0.045, -0.045, width + 0.09, height + 0.09, CORNER + 0.045);
  const hasGate = target.y + goal.height === height;
  if (hasGate) {
    slab(pen, GILT, target.x, height, goal.width, FOOT, 0);
    slab(pen, '#3e2919', target.x + 0.02, height, goal.width - 0.04, FOOT, 0);
  }
  slab(pen, '#24130e', -0.025, -0.025, width + 0.05, height + 0.05, CORNER + 0.025);
  if (!hasGate) slab(pen, `${GILT}55`, target.x, target.y, goal.width, goal.height, CORNER);
  for (const { x, y } of walls) slab(pen, '#6c665e', x, y, 1, 1, 0);
}

/** Paints a still board, with so many pixels to a `cell`. The pen that it gives back measures in the board's cells. */
export async function paintBoard(board: Board, cell: number, canvas?: HTMLCanvasElement): Promise<Pen> {
  const painted = await Promise.all(board.pieces.map((piece) => faceOf(board, piece, cell)));
  await nextTask();
  const pen = penOf(board.width + 2 * FRAME, board.height + FRAME + FOOT, cell, canvas);
  paintTray(pen, board);
  for (const [index, { x, y, width, height }] of board.pieces.entries())
    pen.drawImage(painted[index].canvas, x, y, width, height);
  return pen;
}
