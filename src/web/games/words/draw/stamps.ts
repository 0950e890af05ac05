import type { Direction } from '../../../../core/direction.ts';
import type { Language } from '../../../../core/language.ts';
import { CHALK, nameIn } from '../../../../games/words/tiles.ts';
import { isWord, type Property, type Vocabulary } from '../../../../games/words/vocabulary.ts';
import { colourOf, SLATE } from '../glossary.ts';
import { EDGE } from '../traits.ts';
import { BADGES } from './badges.ts';
import { writeWord } from './lettering.ts';
import { angleOf, drawSprite } from './sprites.ts';
import { tokenOf } from './token.ts';

/** All that decides a unit's picture. */
export interface Look {
  readonly name: string;
  readonly vocabulary: Vocabulary;
  /** Properties that colour it, or give it a badge. */
  readonly marks?: readonly Property[];
  readonly facing?: Direction;
  /** Which neighbours a wall or a pool runs into. */
  readonly joins?: number;
  /** A word's part in the rules. By default it is `live`. */
  readonly state?: 'live' | 'idle' | 'struck';
  /** Adds a pointer, for a sprite whose facing matters and cannot be seen. */
  readonly pointing?: boolean;
}

type Pen = CanvasRenderingContext2D;

function hatch(pen: Pen, colour: string, gap: number, width: number): void {
  pen.save();
  pen.clip();
  pen.beginPath();
  for (let x = -72; x <= 24; x += gap) {
    pen.moveTo(x - 4, 28);
    pen.lineTo(x + 52, -28);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
  pen.restore();
}

/** A property is a solid tile, a noun an outlined one, a letter a round one, and a joining word stands bare. */
function drawWord(pen: Pen, { name, vocabulary, state = 'live' }: Look, language: Language): void {
  const [colour, kind, isLive] = [colourOf(name, vocabulary), vocabulary.classOf(name), state === 'live'];
  const isSolid = kind === 'property';
  pen.rotate((((name.charCodeAt(0) + name.length) % 5) - 2) * 0.011);
  pen.beginPath();
  pen.roundRect(-21.5, -21.5, 43, 43, kind === 'letter' ? 17 : 6.5);
  pen.fillStyle = SLATE;
  pen.fill();
  pen.fillStyle = pen.strokeStyle = colour;
  pen.globalAlpha = isSolid ? (isLive ? 1 : 0.56) : isLive ? 0.17 : 0.04;
  pen.fill();
  pen.globalAlpha = (isLive ? 1 : 0.5) * (kind === 'verb' || kind === 'operator' ? 0.4 : 1);
  pen.lineWidth = 1.6;
  pen.setLineDash(isLive ? [52, 3, 33, 3, 44, 3] : [3, 4]);
  pen.stroke();
  pen.setLineDash([]);
  pen.globalAlpha = 1;
  hatch(pen, isSolid ? '#ffffff1c' : '#ffffff09', 4, 0.8);
  pen.globalAlpha = isLive || isSolid ? 1 : 0.68;
  if (isSolid) pen.fillStyle = pen.strokeStyle = isLive ? SLATE : '#11161a';
  writeWord(pen, nameIn(name, vocabulary, language));
  pen.globalAlpha = 1;
  if (state === 'struck') strokeWithRim(pen, new Path2D('M-19 17L19-17'), '#ff6b5e', 3.2);
}

function strokeWithRim(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = SLATE;
  pen.lineWidth = width + 2.5;
  pen.stroke(path);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

function drawToken(pen: Pen, noun: string): void {
  const { shape, colour, letters } = tokenOf(noun);
  const outline = new Path2D(shape);
  pen.fillStyle = colour;
  pen.strokeStyle = CHALK;
  pen.lineWidth = 1.8;
  pen.fill(outline);
  pen.stroke(outline);
  pen.fillStyle = pen.strokeStyle = SLATE;
  pen.scale(0.8, 0.8);
  writeWord(pen, letters, 24);
}

/** The slate's wooden frame, grown inwards. It has a rim on each side that meets the slate. */
function drawEdge(pen: Pen, joins: number): void {
  pen.fillStyle = '#54402b';
  pen.fillRect(-24, -24, 48, 48);
  pen.strokeStyle = '#00000020';
  pen.stroke(new Path2D('M-24-16q12-3 24 0t24 0M-24-5q12 2 24 0t24 0M-24 7q12-2 24 0t24 0M-24 17q12 3 24 0t24 0'));
  pen.fillStyle = '#a67c4c';
  for (const side of [1, 2, 4, 8]) {
    if (!(joins & side)) pen.fillRect(-24, -24, 48, 2.5);
    pen.rotate(Math.PI / 2);
  }
}

/** Keeps the picture's light and shade, and none of its own colours, which would turn a blue box grey. */
function tint(pen: Pen, colour: string): void {
  const shape = Object.assign(document.createElement('canvas'), { width: pen.canvas.width, height: pen.canvas.height });
  shape.getContext('2d')?.drawImage(pen.canvas, 0, 0);
  pen.save();
  Object.assign(pen, { globalCompositeOperation: 'color', fillStyle: colour }).fillRect(-24, -24, 48, 48);
  Object.assign(pen, { globalCompositeOperation: 'source-over', globalAlpha: 0.45 }).fillRect(-24, -24, 48, 48);
  Object.assign(pen, { globalCompositeOperation: 'destination-in', globalAlpha: 1 }).drawImage(shape, -24, -24, 48, 48);
  pen.restore();
}

function draw(pen: Pen, look: Look, language: Language): void {
  const { name, facing = 'R', joins = 0 } = look;
  pen.save();
  if (name === EDGE) drawEdge(pen, joins);
  else if (isWord(name)) drawWord(pen, look, language);
  else if (!drawSprite(pen, name, facing, joins)) drawToken(pen, name.toUpperCase());
  pen.restore();
  for (const property of look.marks ?? []) {
    const badge = BADGES.get(property);
    if (badge) strokeWithRim(pen, new Path2D(badge), colourOf(property), 2.4);
    else tint(pen, property === 'BLACK' ? '#000' : colourOf(property));
  }
  if (!look.pointing) return;
  pen.rotate(angleOf(facing));
  strokeWithRim(pen, new Path2D('M16.5-5l5 5-5 5'), CHALK, 2.4);
}

export const keyOf = ({ name, vocabulary, marks, facing, joins, state, pointing }: Look): string =>
  `${name} ${vocabulary.isReserved(name)} ${marks} ${facing} ${joins} ${state} ${pointing}`;

/** Resizing a window asks for many sizes, so the store is emptied when it reaches about 32 MB. */
const MOST_PIXELS = 8_000_000;
const stamps = new Map<string, HTMLCanvasElement>();
let pixels = 0;

/** A unit's picture, `size` pixels square. Each is drawn once and then only copied. */
export function stampOf(look: Look, size: number, language: Language): HTMLCanvasElement {
  const key = `${keyOf(look)} ${size} ${language}`;
  const known = stamps.get(key);
  if (known) return known;
  if (pixels > MOST_PIXELS) {
    stamps.clear();
    pixels = 0;
  }
  const stamp = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = stamp.getContext('2d');
  if (pen) {
    pen.setTransform(size / 48, 0, 0, size / 48, size / 2, size / 2);
    pen.lineCap = pen.lineJoin = 'round';
    draw(pen, look, language);
  }
  stamps.set(key, stamp);
  pixels += size * size;
  return stamp;
}
