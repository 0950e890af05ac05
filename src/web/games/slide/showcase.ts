import type { Options } from '../../../core/game.ts';
import { shownAs } from '../../../games/index.ts';
import { type Board, GAP } from '../../../games/slide/board.ts';
import { parseBoard } from '../../../games/slide/notation.ts';
import { inLanguage } from '../../i18n/language.ts';
import { puzzlePath } from '../../share/links.ts';
import { fade, imageAt, type Pen, penOf, slab, write } from '../../share/pen.ts';
import { type Showcase, SNAPSHOT_PIXELS } from '../../share/poster.ts';
import { creditOf } from './caption.tsx';
import { pictureIdOf } from './deal.ts';
import { findPicture, OWN_THEME, themeOf } from './pictures.ts';

/** In cells. */
const SEAM = 0.025;

/** A player's own photo is not shared, in a link or in a picture: number tiles stand in for it. */
function publicPicture(options: Options): string | undefined {
  const id = pictureIdOf(options);
  return id === undefined || themeOf(id) === OWN_THEME ? undefined : id;
}

function paintNumber(pen: Pen, tile: number): void {
  const side = 1 - 2 * SEAM;
  slab(pen, '#b9854a', SEAM, SEAM, side, side, 0.1);
  slab(pen, fade(pen, 0, 1, '#f7e2b5', '#e6c083'), SEAM, SEAM, side, side - 0.05, 0.1);
  write(pen, String(tile), 0.5, 0.47, { size: 0.5, colour: '#5a3115', room: 0.76 });
}

/** Pictures are square, and an oblong board shows their middle. */
function paintPart(pen: Pen, tile: number, { width, height }: Board, image: HTMLImageElement): void {
  const span = Math.max(width, height);
  const [x, y] = [(tile - 1) % width, Math.floor((tile - 1) / width)];
  slab(pen, '#8d8373', SEAM / 2, SEAM / 2, 1 - SEAM, 1 - SEAM, 0.03);
  pen.clip();
  pen.drawImage(image, (width - span) / 2 - x, (height - span) / 2 - y, span, span);
}

function paintBoard(board: Board, image: HTMLImageElement | undefined): HTMLCanvasElement {
  const span = Math.max(board.width, board.height);
  const frame = 0.045 * span;
  const [width, height] = [board.width + 2 * frame, board.height + 2 * frame];
  const pen = penOf(width, height, SNAPSHOT_PIXELS / span);
  slab(pen, fade(pen, 0, height, '#8a5a30', '#5b3618'), 0, 0, width, height, frame);
  slab(pen, '#2b1a0e', 0.8 * frame, 0.8 * frame, width - 1.6 * frame, height - 1.6 * frame, frame / 2);
  for (const [cell, tile] of board.tiles.entries()) {
    if (tile === GAP) continue;
    pen.save();
    pen.translate(frame + (cell % board.width), frame + Math.floor(cell / board.width));
    if (image) paintPart(pen, tile, board, image);
    else paintNumber(pen, tile);
    pen.restore();
  }
  return pen.canvas;
}

export const showcase: Showcase = {
  async paint({ puzzle, options }) {
    const picture = findPicture(publicPicture(options));
    const image = picture && (await imageAt(picture.url));
    const caption = image && [inLanguage(picture.title), creditOf(picture)].filter(Boolean).join(' · ');
    return { canvas: paintBoard(parseBoard(puzzle), image), caption };
  },
  pathOf: ({ puzzle, options }, title) =>
    puzzlePath(shownAs({ game: 'slide', options }), puzzle, title, { picture: publicPicture(options) }),
};
