import { type Board, type Cell, findPiece, type Piece, sameCell } from '../../../games/klotski/board.ts';
import { castOf, type Role } from '../../../games/klotski/cast.ts';
import { parseMove } from '../../../games/klotski/notation.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { directionName } from '../../i18n/common.ts';
import { inLanguage } from '../../i18n/language.ts';
import { playText } from '../../play/wording.ts';
import { pieceAt } from './selection.ts';

export const klotskiText = catalogue({
  moves: { en: 'Moves', zh: '步数' },
  steps: { en: 'Steps', zh: '滑了几格' },
  exit: { en: 'Exit', zh: '出口' },
  wall: { en: 'Wall', zh: '墙' },
  move: {
    en: (name: string, path: string[]) => `${name} ${path.join(', then ')}`,
    zh: (name: string, path: string[]) => `${name}向${path.join('，再向')}`,
  },
  at: {
    en: (name: string, cell: string) => `${name}, ${cell}`,
    zh: (name: string, cell: string) => `${name}，${cell}`,
  },
});

export const nameOf = (board: Board, id: string): string => inLanguage((castOf(board).get(id) as Role).name);

export const placeOf = (board: Board, { id, x, y }: Piece): string =>
  klotskiText.at(nameOf(board, id), playText.cell(x, y));

/** Nothing for an empty cell. */
export function describeCell(board: Board, cell: Cell): string | undefined {
  const piece = pieceAt(board, cell);
  if (piece) return nameOf(board, piece.id);
  return board.walls.some((wall) => sameCell(wall, cell)) ? klotskiText.wall : undefined;
}

/** `withPlace` tells the soldiers apart, for someone who cannot see the arrow. */
export function describeMove(board: Board, move: string, withPlace = false): string {
  const { piece, path } = parseMove(move);
  const { x, y } = findPiece(board, piece) as Piece;
  const name = nameOf(board, piece) + (withPlace ? ` (${playText.cell(x, y)})` : '');
  return klotskiText.move(
    name,
    path.map((direction) => directionName[direction]),
  );
}
