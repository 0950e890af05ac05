import { ARROWS, CELL, type Paper } from '../../core/paper.ts';
import { type Drawing, label, TONES, tag } from '../../core/svg.ts';
import { type Board, GAP } from './board.ts';
import { slide } from './rules.ts';

const MARGIN = 14;
const INSET = 5;

function drawTile(tile: number, x: number, y: number): string {
  const side = CELL - 2 * INSET;
  const box = { x: x + INSET, y: y + INSET, width: side, height: side, rx: 10 };
  if (tile === GAP) return tag('rect', { ...box, fill: TONES.wash });
  return (
    tag('rect', { ...box, fill: 'none', stroke: TONES.ink, 'stroke-width': 2.5 }) +
    label(String(tile), { x: x + CELL / 2, y: y + CELL / 2, size: 48, room: side - 16, isBold: true })
  );
}

function draw({ width, height, tiles }: Board): Drawing {
  const frame = { x: 6, y: 6, width: width * CELL + 16, height: height * CELL + 16, rx: 18 };
  const drawn = tiles.map((tile, cell) =>
    drawTile(tile, MARGIN + (cell % width) * CELL, MARGIN + Math.floor(cell / width) * CELL),
  );
  return {
    width: width * CELL + 2 * MARGIN,
    height: height * CELL + 2 * MARGIN,
    markup: tag('rect', { ...frame, fill: 'none', stroke: TONES.ink, 'stroke-width': 5 }) + drawn.join(''),
  };
}

function spell(start: Board, moves: readonly string[]): string[] {
  let board = start;
  return moves.flatMap((move) => {
    const { state, events } = slide.apply(board, move);
    board = state;
    return events.flatMap((event) =>
      event.type === 'moved' ? event.tiles.map((tile) => `${tile}${ARROWS[event.direction]}`) : [],
    );
  });
}

export const paper: Paper<Board> = {
  task: {
    en: 'Slide one tile at a time into the gap, until the numbers are in order and the gap is last.',
    zh: '每次把一个数字滑进空格，直到数字从小到大排好，空格留在最后。',
  },
  key: {
    en: 'A number names a tile on the sheet, and the arrow shows which way it slides.',
    zh: '数字是要移动的那一块，箭头是它滑动的方向。',
  },
  aPage: 6,
  deals: [
    { size: { width: 3, height: 3 }, par: { min: 4, max: 11 } },
    { size: { width: 3, height: 3 }, par: { min: 12, max: 21 } },
    { size: { width: 4, height: 4 }, par: { min: 23, max: 34 } },
    { size: { width: 4, height: 4 }, par: { min: 42, max: 48 } },
  ],
  scale: async () => (await import('./difficulty.ts')).scale,
  draw,
  spell,
};
