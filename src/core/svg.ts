/** SVG elements as text, in a box that begins at 0,0. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Few tones, which survive a photocopier and use little toner. */
export const TONES = { ink: '#111', soft: '#555', rule: '#bbb', wash: '#e6e6e6', paper: '#fff' } as const;

export const SERIF = "Georgia, 'Songti SC', 'Noto Serif CJK SC', SimSun, serif";
const SANS = "Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** XML has no way to write a control character or half of a surrogate pair. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const rounded = (value: number): number => Number(value.toPrecision(6));

/** `children` are markup. Text goes in through `label`, which escapes it. */
export function tag(
  name: string,
  attributes: Readonly<Record<string, string | number | undefined>>,
  ...children: string[]
): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

/** About how wide a text is, in ems. It errs on the wide side, since the fonts are the reader's. */
export function emsOf(text: string): number {
  const widthOf = (letter: string): number =>
    /[^ -\u024f]|[MWm]/.test(letter) ? 1 : /\p{Lu}/u.test(letter) ? 0.74 : 0.57;
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
}

interface Lettering {
  readonly x: number;
  /** The middle of the text. */
  readonly y: number;
  readonly size: number;
  /** The width that it shrinks to fit. */
  readonly room?: number;
  readonly anchor?: 'start' | 'end';
  readonly isBold?: boolean;
  readonly fill?: string;
  readonly font?: string;
}

/** One line of text, or several under each other. It is centred on `x` unless it has an `anchor`. */
export function label(text: string | readonly string[], lettering: Lettering): string {
  const { x, y, room = Number.POSITIVE_INFINITY, anchor = 'middle', isBold, fill = TONES.ink, font } = lettering;
  const lines = [text].flat();
  const size = Math.min(lettering.size, ...lines.map((line) => room / emsOf(line)));
  const style = { 'font-size': size, 'font-family': font, 'font-weight': isBold ? 700 : undefined, fill };
  // Office programs ignore `dominant-baseline`, so the baseline is worked out here.
  const baseline = (index: number): number => y + size * (0.36 + 1.12 * (index - (lines.length - 1) / 2));
  return lines
    .map((line, index) => tag('text', { x, y: baseline(index), 'text-anchor': anchor, ...style }, escaped(line)))
    .join('');
}

export const scaleToFit = (drawing: Omit<Drawing, 'markup'>, { width, height }: Omit<Box, 'x' | 'y'>): number =>
  Math.min(width / drawing.width, height / drawing.height);

/** A drawing as large as fits, in the middle of a box. */
export function placed(drawing: Drawing, box: Box): string {
  const scale = scaleToFit(drawing, box);
  const x = box.x + (box.width - drawing.width * scale) / 2;
  const y = box.y + (box.height - drawing.height * scale) / 2;
  return tag('g', { transform: `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(scale)})` }, drawing.markup);
}

/** A whole file, in which one of the drawing's units is so many `millimetres`. */
export function svgFile({ width, height, markup }: Drawing, title: string, millimetres = 1): string {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: `${rounded(width * millimetres)}mm`,
    height: `${rounded(height * millimetres)}mm`,
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    'font-family': SANS,
    // Noto CJK swaps its digits in Latin text for ones that cannot be copied or searched for in a PDF.
    style: "font-feature-settings: 'locl' 0",
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return tag('svg', root, tag('title', {}, escaped(title)), tag('rect', { width, height, fill: TONES.paper }), markup);
}
