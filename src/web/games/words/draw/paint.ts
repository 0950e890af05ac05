import { isDirection, OFFSETS } from '../../../../core/direction.ts';
import type { Language } from '../../../../core/language.ts';
import { CHALK } from '../../../../games/words/tiles.ts';
import { colourOf, SLATE } from '../glossary.ts';
import type { Point } from '../traits.ts';
import type { Size, View } from './camera.ts';
import type { Figure } from './figures.ts';
import { angleOf } from './sprites.ts';
import { stampOf } from './stamps.ts';

/** One picture of the board. */
export interface Frame {
  readonly view: View;
  readonly figures: readonly Figure[];
  readonly language: Language;
  /** A suggested move, shown at whatever is YOU. */
  readonly arrow?: string;
  /** Rules the cells off with lines, for a level's maker. */
  readonly isRuled?: boolean;
  /** A cell to ring. */
  readonly cursor?: Point;
  /** The cells that a level's maker has selected. */
  readonly selection?: Point & Size;
  /** Cells that a hint points out. */
  readonly marked?: readonly Point[];
}

type Pen = CanvasRenderingContext2D;

const MOST_ARROWS = 12;
const SMALLEST_DOTTED_CELL = 12;

function paintDots(pen: Pen, { cell, width, height, origin }: View): void {
  if (cell < SMALLEST_DOTTED_CELL) return;
  const dot = Math.max(1, Math.round(cell / 28));
  pen.fillStyle = '#ffffff26';
  for (let y = (1 - (origin.y % 1)) * cell; y < height - 1; y += cell) {
    for (let x = (1 - (origin.x % 1)) * cell; x < width - 1; x += cell) {
      pen.fillRect(Math.round(x - dot / 2), Math.round(y - dot / 2), dot, dot);
    }
  }
}

function paintLines(pen: Pen, { cell, width, height, origin }: View): void {
  pen.fillStyle = '#ffffff1a';
  for (let x = (1 - (origin.x % 1)) * cell; x < width - 1; x += cell) pen.fillRect(Math.round(x), 0, 1, height);
  for (let y = (1 - (origin.y % 1)) * cell; y < height - 1; y += cell) pen.fillRect(0, Math.round(y), width, 1);
}

function paintOval(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius / 4, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

function paintFigures(pen: Pen, { view, figures, language }: Frame): void {
  const { cell, width, height, origin } = view;
  const [left, top] = [Math.round(origin.x * cell), Math.round(origin.y * cell)];
  for (const figure of figures) {
    const size = cell * figure.scale * (figure.floats ? 0.88 : 1);
    const [x, y] = [(figure.x + 0.5) * cell - left, (figure.y + 0.5) * cell - top];
    if (x < -cell || y < -cell || x > width + cell || y > height + cell) continue;
    pen.globalAlpha = (figure.opacity ?? 1) * (figure.isFaint ? 0.45 : 1);
    if (figure.floats) paintOval(pen, x, y + 0.42 * cell, 0.3 * size, '#00000080');
    if (figure.isYou) paintOval(pen, x, y + 0.4 * size, 0.46 * size, `${colourOf('YOU')}70`);
    const lift = figure.floats ? 0.12 * cell : 0;
    const stamp = stampOf(figure.look, cell, language);
    pen.drawImage(stamp, Math.round(x - size / 2), Math.round(y - size / 2 - lift), size, size);
  }
  pen.globalAlpha = 1;
}

/** Strokes a path that is written round the middle of a cell of 48 units. */
function mark(pen: Pen, { cell, origin }: View, at: Point, path: string, colour: string, angle = 0): void {
  pen.save();
  pen.translate((at.x + 0.5 - origin.x) * cell, (at.y + 0.5 - origin.y) * cell);
  pen.scale(cell / 48, cell / 48);
  pen.rotate(angle);
  pen.lineCap = pen.lineJoin = 'round';
  for (const [style, lineWidth] of [[SLATE, 7.5] as const, [colour, 3.6] as const]) {
    Object.assign(pen, { strokeStyle: style, lineWidth }).stroke(new Path2D(path));
  }
  pen.restore();
}

function paintArrows(pen: Pen, { view, figures }: Frame, move: string): void {
  for (const you of figures.filter(({ isYou }) => isYou).slice(0, MOST_ARROWS)) {
    if (isDirection(move)) {
      const at = { x: you.x + OFFSETS[move].x * 0.72, y: you.y + OFFSETS[move].y * 0.72 };
      mark(pen, view, at, 'M-11 0h22M2-9l9 9-9 9', colourOf('WIN'), angleOf(move));
    } else mark(pen, view, you, 'M8-21h13L8-3h13z', colourOf('WIN'));
  }
}

function paintSelection(pen: Pen, { cell, origin }: View, area: Point & Size): void {
  const lineWidth = 2 * devicePixelRatio;
  const [x, y] = [(area.x - origin.x) * cell, (area.y - origin.y) * cell];
  const box = new Path2D();
  box.rect(x + lineWidth / 2, y + lineWidth / 2, area.width * cell - lineWidth, area.height * cell - lineWidth);
  pen.save();
  Object.assign(pen, { fillStyle: `${CHALK}29`, strokeStyle: colourOf('WIN'), lineWidth }).fill(box);
  pen.setLineDash([4 * lineWidth, 2 * lineWidth]);
  pen.stroke(box);
  pen.restore();
}

/** Paints on a clear canvas: the slate behind it is the page's. */
export function paint(canvas: HTMLCanvasElement, frame: Frame): void {
  const { view, arrow, cursor, selection, marked = [] } = frame;
  if (canvas.width !== view.width || canvas.height !== view.height) {
    Object.assign(canvas, { width: view.width, height: view.height });
  }
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.clearRect(0, 0, view.width, view.height);
  (frame.isRuled ? paintLines : paintDots)(pen, view);
  paintFigures(pen, frame);
  for (const cell of marked) mark(pen, view, cell, 'M-23-23h46v46h-46z', colourOf('WIN'));
  if (arrow) paintArrows(pen, frame, arrow);
  if (selection) paintSelection(pen, view, selection);
  if (cursor) mark(pen, view, cursor, 'M-22-11v-11h11M11-22h11v11M22 11v11H11M-11 22h-11V11', CHALK);
}
