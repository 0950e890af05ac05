import { GARBAGE } from '../../../../games/blocks/field.ts';
import { GARBAGE_COLOUR, type Palette } from './palettes.ts';

/** Each kind's mark, in a 100 by 100 tile, so that no two differ by colour alone. */
const MARKS: Readonly<Record<string, string>> = {
  I: 'M50 28V72',
  O: 'M31 50a19 19 0 1 0 38 0a19 19 0 1 0-38 0',
  T: 'M50 30L70 67H30Z',
  S: 'M32 68L68 32',
  Z: 'M50 28L72 50L50 72L28 50Z',
  J: 'M31 39H69M31 61H69',
  L: 'M50 30V70M30 50H70',
  [GARBAGE]: 'M39 39L61 61M61 39L39 61',
};

/** How many cells wide a glow is. */
export const GLOW_SPAN = 3;

export interface Tile {
  readonly solid: HTMLCanvasElement;
  readonly ghost: HTMLCanvasElement;
  readonly hint: HTMLCanvasElement;
  readonly glow: HTMLCanvasElement;
  /** Clear at the top and coloured at the foot, to be stretched. */
  readonly beam: HTMLCanvasElement;
}

/** By the letter that a field holds. */
export type Tiles = Readonly<Record<string, Tile>>;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas');
  return context;
}

function sprite(size: number, draw: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = contextOf(canvas);
  context.scale(size / 100, size / 100);
  context.lineCap = context.lineJoin = 'round';
  draw(context);
  return canvas;
}

function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

function pane(context: CanvasRenderingContext2D, inset: number): void {
  context.beginPath();
  context.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, 19 - inset);
}

function drawGlass(context: CanvasRenderingContext2D, colour: string, mark: Path2D | undefined): void {
  pane(context, 2.5);
  context.fillStyle = colour;
  context.fill();
  context.fillStyle = blend(context.createLinearGradient(20, 0, 80, 100), '#ffffff55', '#ffffff00', '#1a105066');
  context.fill();
  // Light that enters at the top pools at the foot, as it does in a thick pane.
  context.fillStyle = blend(context.createRadialGradient(56, 92, 0, 56, 92, 58), '#ffffff70', '#ffffff00');
  context.fill();
  context.save();
  context.clip();
  context.fillStyle = '#ffffff2e';
  context.fill(new Path2D('M0 0H100V22Q45 26 0 56Z'));
  context.restore();
  pane(context, 5);
  context.lineWidth = 4;
  context.strokeStyle = blend(context.createLinearGradient(0, 0, 70, 100), '#ffffffe0', '#ffffff30', '#ffffff55');
  context.stroke();
  if (!mark) return;
  context.lineWidth = 8;
  context.translate(0, 3);
  context.strokeStyle = '#ffffff66';
  context.stroke(mark);
  context.translate(0, -3);
  context.strokeStyle = '#1a105080';
  context.stroke(mark);
}

function makeTile(size: number, colour: string, mark: Path2D | undefined): Tile {
  const flood = (context: CanvasRenderingContext2D, fill: CanvasGradient): void => {
    context.fillStyle = fill;
    context.fillRect(0, 0, 100, 100);
  };
  return {
    solid: sprite(size, (context) => drawGlass(context, colour, mark)),
    ghost: sprite(size, (context) => {
      pane(context, 7);
      context.fillStyle = `${colour}24`;
      context.fill();
      context.lineWidth = 6;
      context.strokeStyle = `${colour}b0`;
      context.stroke();
    }),
    hint: sprite(size, (context) => {
      pane(context, 7);
      context.fillStyle = `${colour}70`;
      context.fill();
      context.lineWidth = 8;
      context.strokeStyle = '#fff';
      context.setLineDash([10, 16.6]);
      context.stroke();
    }),
    glow: sprite(size * GLOW_SPAN, (context) =>
      flood(context, blend(context.createRadialGradient(50, 50, 8, 50, 50, 50), colour, `${colour}40`, `${colour}00`)),
    ),
    beam: sprite(64, (context) =>
      flood(context, blend(context.createLinearGradient(0, 0, 0, 100), `${colour}00`, colour)),
    ),
  };
}

let latest: { readonly key: string; readonly tiles: Tiles } | undefined;

/** Every sprite for cells of `size` pixels, drawn once so that a frame only copies them. Boards of one size share them. */
export function makeTiles(size: number, palette: Palette, hasMarks: boolean): Tiles {
  const key = JSON.stringify([size, palette, hasMarks]);
  if (latest?.key !== key) latest = { key, tiles: drawTiles(size, palette, hasMarks) };
  return latest.tiles;
}

function drawTiles(size: number, palette: Palette, hasMarks: boolean): Tiles {
  return Object.fromEntries(
    Object.entries({ ...palette, [GARBAGE]: GARBAGE_COLOUR }).map(([kind, colour]) => [
      kind,
      makeTile(size, colour, hasMarks ? new Path2D(MARKS[kind]) : undefined),
    ]),
  );
}
