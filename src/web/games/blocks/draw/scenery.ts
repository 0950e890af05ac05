import { EMPTY, type Field, GARBAGE } from '../../../../games/blocks/field.ts';
import { type PieceKind, SHAPES } from '../../../../games/blocks/pieces.ts';
import { type BlocksState, rulesOf } from '../../../../games/blocks/state.ts';
import { GUTTER, HEADROOM, SIDE } from './geometry.ts';
import { GLOW_SPAN, type Tile } from './tiles.ts';
import { leftOf, topOf, type Well } from './well.ts';

const PREVIEW_CELL = 0.62;
/** The middle of the first piece under a tray's label, and the step to the next. */
const FIRST_PREVIEW = HEADROOM + 2.05;
const PREVIEW_STEP = 1.95;
/** The part of the well that the stack may fill before the rim turns red. */
const SAFE_HEIGHT = 0.8;

type Context = CanvasRenderingContext2D;

function drawFrame(context: Context, well: Well, isInDanger: boolean): void {
  const { left, floor, cell, columns, rows, unit } = well;
  const top = floor - rows * cell;
  const rim = Math.max(Math.round(unit * 0.07), 1);
  context.beginPath();
  context.roundRect(left - 1.5 * rim, top - rim / 2, columns * cell + 3 * rim, rows * cell + 2 * rim, unit * 0.22);
  context.fillStyle = '#090720d9';
  context.fill();
  context.lineWidth = rim;
  context.strokeStyle = isInDanger ? '#ff6b6b' : '#b9b2ff66';
  context.stroke();
  context.fillStyle = '#b9b2ff14';
  for (let x = 1; x < columns; x++) context.fillRect(leftOf(well, x), top, 1, rows * cell);
  for (let y = 0; y < rows - 1; y++) context.fillRect(left, topOf(well, y), columns * cell, 1);
}

export function drawGlow(context: Context, well: Well, tile: Tile, x: number, y: number): void {
  const reach = (GLOW_SPAN - 1) / 2;
  context.drawImage(tile.glow, leftOf(well, x - reach), topOf(well, y + reach));
}

function drawStack(context: Context, well: Well, { rows }: Field, isSpent: boolean): void {
  context.globalAlpha = 0.22;
  for (let y = 0; y < rows.length && !isSpent; y++) {
    for (let x = 0; x < well.columns; x++) {
      if (rows[y][x] !== EMPTY && rows[y][x] !== GARBAGE) drawGlow(context, well, well.tiles[rows[y][x]], x, y);
    }
  }
  context.globalAlpha = isSpent ? 0.45 : 0.92;
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < well.columns; x++) {
      if (rows[y][x] !== EMPTY) context.drawImage(well.tiles[rows[y][x]].solid, leftOf(well, x), topOf(well, y));
    }
  }
  context.globalAlpha = 1;
}

function drawPreview(context: Context, well: Well, kind: PieceKind, middleX: number, place: number): void {
  const size = Math.round(PREVIEW_CELL * well.unit);
  const shape = SHAPES[kind][0];
  const columns = kind === 'I' ? 4 : kind === 'O' ? 2 : 3;
  const left = Math.round(middleX - (columns * size) / 2);
  const top = Math.round((FIRST_PREVIEW + place * PREVIEW_STEP) * well.unit - (kind === 'I' ? size / 2 : size));
  const highest = shape[shape.length - 1][1];
  for (let index = 0; index < shape.length; index++) {
    const cell = shape[index];
    context.drawImage(well.tiles[kind].solid, left + cell[0] * size, top + (highest - cell[1]) * size, size, size);
  }
}

/** The well and its stack: all that changes only when a piece locks. */
export function drawWell(context: Context, well: Well, { field, piece, ending }: BlocksState): void {
  const isSpent = ending === 'blockOut' || ending === 'lockOut' || ending === 'resigned';
  drawFrame(context, well, piece !== null && field.rows.length > well.rows * SAFE_HEIGHT);
  drawStack(context, well, field, isSpent);
}

/** The held piece and the previews, in the trays that the page lays out beside the well. */
export function drawTrays(context: Context, well: Well, state: BlocksState): void {
  const middle = (SIDE / 2) * well.unit;
  const right = leftOf(well, well.columns) + GUTTER * well.unit;
  const previews = Math.min(rulesOf(state).previews, state.queue.length);
  context.imageSmoothingQuality = 'high';
  for (let place = 0; place < previews; place++) drawPreview(context, well, state.queue[place], right + middle, place);
  context.globalAlpha = state.canHold ? 1 : 0.35;
  if (state.hold) drawPreview(context, well, state.hold, middle, 0);
  context.globalAlpha = 1;
}

/** One bar for each waiting attack: hollow until it may rise, and then solid. */
export function drawMeter(context: Context, well: Well, { incoming, time }: BlocksState): void {
  const width = Math.max(Math.round(well.unit * 0.26), 2);
  const left = Math.max(well.left - Math.round(well.unit * 0.42), 0);
  context.fillStyle = '#ff5470';
  context.strokeStyle = '#ffc15a';
  context.lineWidth = Math.max(width / 4, 1);
  for (let index = 0, below = 0; index < incoming.length && below < well.rows; index++) {
    const rows = Math.min(incoming[index].rows, well.rows - below);
    below += rows;
    if (incoming[index].readyAt <= time)
      context.fillRect(left, topOf(well, below - 1) + 1, width, rows * well.cell - 2);
    else context.strokeRect(left, topOf(well, below - 1) + 1, width, rows * well.cell - 2);
  }
}
