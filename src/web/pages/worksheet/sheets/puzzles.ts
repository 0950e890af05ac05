import { CELL } from '../../../../core/paper.ts';
import { type Box, type Drawing, emsOf, label, placed, scaleToFit, TONES, tag } from '../../../../core/svg.ts';
import { bodyOf, numberOf, type Printed, page, parOf, rule, type Stationery } from './page.ts';
import { sheetText } from './wording.ts';

const MOST_COLUMNS = 4;
const GUTTER = 3;
/** Inside a puzzle's frame. It is also a QR code's quiet margin. */
const PADDING = 2.6;
const NUMBER_LINE = 4.6;
/** Beside the QR code, for the par and the pupil's count. */
const CAPTION = { least: 11, most: 34, height: 13 };
/** A phone reads a module of this size from an office printer. */
const LEAST_MODULE = 0.42;
const QR_SIDE = { least: 17, roomy: 24 };
/** A board's cell is never larger than the first, and no layout is chosen for making it larger than the second. */
const CELL_SIDE = { most: 32, ample: 18 };

/** How a sheet's puzzles are laid out. */
export interface Layout {
  readonly columns: number;
  readonly frame: Omit<Box, 'x' | 'y'>;
  /** The side of each QR code, or 0 where it does not fit. */
  readonly codes: readonly number[];
  readonly foot: number;
  /** The side of the smallest board's cell. */
  readonly cell: number;
  /** The height of the tallest board, which keeps the QR codes in line. */
  readonly tallest: number;
}

const boardRoom = ({ frame, foot }: Pick<Layout, 'frame' | 'foot'>): Omit<Box, 'x' | 'y'> => ({
  width: frame.width - 2 * PADDING,
  height: frame.height - NUMBER_LINE - foot - 3 * PADDING,
});

const scaleIn = (room: Omit<Box, 'x' | 'y'>, { drawing }: Printed): number =>
  Math.min(scaleToFit(drawing, room), CELL_SIDE.most / CELL);

function layoutIn(body: Box, puzzles: readonly Printed[], each: number, columns: number): Layout {
  const rows = Math.ceil(each / columns);
  const frame = { width: (body.width + GUTTER) / columns - GUTTER, height: (body.height + GUTTER) / rows - GUTTER };
  const most = Math.min(frame.width - CAPTION.least - 3 * PADDING, frame.height / 2);
  const least = Math.min(frame.width, frame.height) > 80 ? QR_SIDE.roomy : QR_SIDE.least;
  const sides = puzzles.map(({ code }) => (code ? Math.max(code.size * LEAST_MODULE, least) : 0));
  const codes = sides.map((side) => (side <= most ? side : 0));
  const foot = Math.max(CAPTION.height, ...codes);
  const room = boardRoom({ frame, foot });
  const cell = Math.min(...puzzles.map((puzzle) => CELL * scaleIn(room, puzzle)));
  const tallest = Math.max(...puzzles.map((puzzle) => puzzle.drawing.height * scaleIn(room, puzzle)));
  return { columns, frame, codes, foot, cell, tallest };
}

export const codesIn = ({ codes }: Layout): number => codes.filter(Boolean).length;

/** The number of columns that keeps the most QR codes, and then gives the largest boards. */
export function layOut(stationery: Stationery, puzzles: readonly Printed[], each: number): Layout {
  const layouts = Array.from({ length: Math.min(each, MOST_COLUMNS) }, (_, index) =>
    layoutIn(bodyOf(stationery), puzzles, each, index + 1),
  );
  const sizeOf = ({ cell }: Layout): number => Math.min(cell, CELL_SIDE.ample);
  return layouts.sort((one, other) => codesIn(other) - codesIn(one) || sizeOf(other) - sizeOf(one))[0];
}

/** The QR code, with the par and a line to write on beside it. */
function drawFoot({ language }: Stationery, puzzle: Printed, side: number, box: Box): string {
  const gap = side && PADDING;
  const room = Math.min(CAPTION.most, box.width - side - gap);
  const left = box.x + (box.width - side - gap - room) / 2;
  const [x, y] = [left + side + gap, box.y + box.height / 2];
  const { size = 0, path } = puzzle.code ?? {};
  const code = { width: size, height: size, markup: tag('path', { d: path, 'shape-rendering': 'crispEdges' }) };
  const print = { x, room, anchor: 'start' } as const;
  return [
    side ? placed(code, { x: left, y: y - side / 2, width: side, height: side }) : '',
    label(parOf(puzzle, language) ?? '', { ...print, y: y - 5.5, size: 3.8, isBold: true }),
    label(sheetText[language].mine, { ...print, y: y - 0.6, size: 3, fill: TONES.soft }),
    rule(x, y + 7.5, room),
  ].join('');
}

function drawPuzzle(stationery: Stationery, layout: Layout, puzzle: Printed, place: number, number: string): string {
  const { columns, frame, codes, foot, tallest } = layout;
  const body = bodyOf(stationery);
  const x = body.x + (place % columns) * (frame.width + GUTTER);
  const y = body.y + Math.floor(place / columns) * (frame.height + GUTTER);
  const room = boardRoom(layout);
  const width = puzzle.drawing.width * scaleIn(room, puzzle);
  const [left, top] = [x + PADDING, y + PADDING + NUMBER_LINE + (room.height - tallest) / 2];
  const footTop = Math.min(top + tallest + 3 * PADDING, y + frame.height - PADDING - foot);
  const heading = { y: y + PADDING + 1.6, size: 3.8, anchor: 'start' } as const;
  const indent = emsOf(number) * heading.size + 2;
  return [
    tag('rect', {
      x: x + 0.1,
      y,
      ...frame,
      width: frame.width - 0.2,
      rx: 2.5,
      fill: 'none',
      stroke: TONES.rule,
      'stroke-width': 0.2,
    }),
    label(number, { ...heading, x: left, isBold: true }),
    label(puzzle.title ?? '', { ...heading, x: left + indent, room: room.width - indent }),
    placed(puzzle.drawing, { x: x + (frame.width - width) / 2, y: top, width, height: tallest }),
    drawFoot(stationery, puzzle, codes[place], {
      x: left,
      y: footTop,
      width: room.width,
      height: foot,
    }),
  ].join('');
}

export interface Sheet {
  readonly puzzles: readonly Printed[];
  readonly layout: Layout;
}

export function puzzlePages(stationery: Stationery, sheets: readonly Sheet[]): Drawing[] {
  const { paper, language } = stationery;
  const t = sheetText[language];
  return sheets.map(({ puzzles, layout }, index) => {
    const drawn = puzzles.map((puzzle, place) =>
      drawPuzzle(stationery, layout, puzzle, place, numberOf(index, place, sheets.length)),
    );
    const corner = [codesIn(layout) > 0 && t.scan, sheets.length > 1 && t.sheet(index + 1, sheets.length)];
    return page(stationery, {
      instruction: paper.task[language],
      body: drawn.join(''),
      corner: corner.filter(Boolean).join(' '),
    });
  });
}
