import { type Board, goalPiece, type Piece } from '../../../games/klotski/board.ts';
import { castOf } from '../../../games/klotski/cast.ts';
import { parseBoard } from '../../../games/klotski/notation.ts';
import { fade, type Pen, slab, write } from '../../share/pen.ts';
import { type Showcase, SNAPSHOT_PIXELS } from '../../share/poster.ts';
import { FOOT } from './board.tsx';
import { CORNER, GAP, paintBoard, portraitOn } from './paint.ts';
import { klotskiText, nameOf } from './wording.ts';

const LETTERING = { colour: '#ffe9b5', font: '--font-display' } as const;

/** A name lies on a dark band at the foot of its portrait. */
function paintName(pen: Pen, board: Board, { id, x, y, width, height }: Piece): void {
  const size = 0.13 + 0.025 * width * height;
  const [band, foot] = [2 * size, y + height - 2 * GAP];
  const shade = fade(pen, foot - band, foot - band / 2, '#180a0600', '#180a06d9');
  slab(pen, shade, x + 2 * GAP, foot - band, width - 4 * GAP, band, CORNER / 2);
  write(pen, nameOf(board, id), x + width / 2, foot - 0.68 * size, { ...LETTERING, size, room: width - 0.16 });
}

export const showcase: Showcase = {
  async paint({ puzzle }) {
    const board = parseBoard(puzzle);
    const pen = await paintBoard(board, Math.floor(SNAPSHOT_PIXELS / Math.max(board.width, board.height)));
    for (const piece of board.pieces) if (portraitOn(piece, castOf(board).get(piece.id))) paintName(pen, board, piece);
    const { width, height } = goalPiece(board);
    const foot = board.target.y + height;
    const y = foot === board.height ? foot + FOOT / 2 : foot - height / 2;
    write(pen, klotskiText.exit, board.target.x + width / 2, y, { ...LETTERING, size: 0.18, room: width });
    return { canvas: pen.canvas };
  },
};
