export type Pen = CanvasRenderingContext2D;

/** A pen that measures in `unit` pixels, on a canvas of so many units. */
export function penOf(width: number, height: number, unit = 1, canvas = document.createElement('canvas')): Pen {
  Object.assign(canvas, { width: Math.round(width * unit), height: Math.round(height * unit) });
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(unit, unit);
  return pen;
}

/** WebKit insists on a radius. */
type Shape = [x: number, y: number, width: number, height: number, radius: number];

/** Fills a rounded rectangle, and leaves it as the pen's path. */
export function slab(pen: Pen, fill: string | CanvasGradient, ...shape: Shape): void {
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fillStyle = fill;
  pen.fill();
}

/** From the first colour at the top to the second at `foot`. */
export function fade(pen: Pen, top: number, foot: number, ...colours: [string, string]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, foot);
  for (const [stop, colour] of colours.entries()) gradient.addColorStop(stop, colour);
  return gradient;
}

interface Print {
  readonly size: number;
  readonly colour: string;
  /** The width that it shrinks to fit, and past half its size is squeezed into. */
  readonly room: number;
  readonly font?: '--font' | '--font-display';
  readonly weight?: number;
  readonly align?: CanvasTextAlign;
}

/** Browsers round a font's size, and have a least one, so text is set at this size and scaled. */
const TYPE_SIZE = 100;

/** One line of text, with its middle at `y`. */
export function write(pen: Pen, text: string, x: number, y: number, print: Print): void {
  const { size, colour, room, font = '--font', weight = 700, align = 'center' } = print;
  pen.save();
  pen.font = `${weight} ${TYPE_SIZE}px ${getComputedStyle(document.documentElement).getPropertyValue(font)}`;
  const fitting = room / pen.measureText(text).width;
  const scale = Math.min(size / TYPE_SIZE, Math.max(fitting, size / TYPE_SIZE / 2));
  Object.assign(pen, { fillStyle: colour, textAlign: align });
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.fillText(text, 0, 0.36 * TYPE_SIZE, room / scale);
  pen.restore();
}

/** Nothing if it cannot be fetched or decoded. */
export function imageAt(src: string): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}
