import type { Exercise } from '../../../../core/exercise.ts';
import type { Language } from '../../../../core/language.ts';
import type { Paper } from '../../../../core/paper.ts';
import { type Box, type Drawing, label, SERIF, TONES, tag } from '../../../../core/svg.ts';
import type { QrCode } from '../../../share/qr-code.ts';
import { sheetText } from './wording.ts';

/** What is printed on, in millimetres like every length here: the paper less its margins and a little slack. */
export const PAPER_SIZES = { a4: { width: 186, height: 268 }, letter: { width: 190, height: 250 } } as const;
export type PaperSize = keyof typeof PAPER_SIZES;

/** An exercise, ready to be laid on a page. */
export interface Printed extends Pick<Exercise, 'title' | 'status'> {
  readonly drawing: Drawing;
  readonly steps: readonly string[];
  readonly code?: QrCode;
}

/** What all the pages of a worksheet share. */
export interface Stationery {
  readonly paper: Paper;
  readonly language: Language;
  readonly size: PaperSize;
  readonly title: string;
  /** The game and the difficulty. */
  readonly subject: string;
}

const HEAD = 22;
const FOOT = 7;
const NAME_AND_DATE = 84;

export const bodyOf = ({ size }: Stationery): Box => ({
  x: 0,
  y: HEAD,
  width: PAPER_SIZES[size].width,
  height: PAPER_SIZES[size].height - HEAD - FOOT,
});

export const rule = (x: number, y: number, width: number, stroke: string = TONES.soft): string =>
  tag('line', { x1: x, y1: y, x2: x + width, y2: y, stroke, 'stroke-width': 0.2 });

/** `2-5` is the fifth puzzle of the second sheet. */
export const numberOf = (sheet: number, place: number, sheets: number): string =>
  sheets > 1 ? `${sheet + 1}-${place + 1}` : String(place + 1);

export function parOf({ status, steps }: Printed, language: Language): string | undefined {
  if (status === 'optimal') return sheetText[language].par(steps.length);
  return status === 'found' ? sheetText[language].target(steps.length) : undefined;
}

function nameAndDate(left: number, language: Language): string {
  const { name, date } = sheetText[language];
  const print = { y: 7, size: 3.6, anchor: 'start' } as const;
  return [
    label(name, { ...print, x: left }),
    rule(left + 11, 9, 33),
    label(date, { ...print, x: left + 48 }),
    rule(left + 57, 9, NAME_AND_DATE - 57),
  ].join('');
}

interface Contents {
  /** Follows the title. A page without one is a pupil's, and has a line for a name and a date. */
  readonly heading?: string;
  readonly instruction: string;
  readonly body: string;
  readonly corner?: string;
}

export function page(stationery: Stationery, { heading, instruction, body, corner = '' }: Contents): Drawing {
  const { language, size, title, subject } = stationery;
  const { width, height } = PAPER_SIZES[size];
  const room = heading ? width : width - NAME_AND_DATE - 5;
  const small = { y: height - 2, size: 2.8, fill: TONES.soft, room: width / 2 - 2 };
  const markup = [
    label(heading ? `${title} · ${heading}` : title, {
      x: 0,
      y: 5.5,
      size: 7.5,
      room,
      anchor: 'start',
      font: SERIF,
      isBold: true,
    }),
    heading ? '' : nameAndDate(width - NAME_AND_DATE, language),
    tag('rect', { y: 12, width, height: 0.5, fill: TONES.ink }),
    label(instruction, { x: 0, y: 16.8, size: 3.6, room: width, anchor: 'start' }),
    body,
    label(`${sheetText[language].appName} · ${subject}`, { ...small, x: 0, anchor: 'start' }),
    label(corner, { ...small, x: width, anchor: 'end' }),
  ];
  return { width, height, markup: markup.join('') };
}
