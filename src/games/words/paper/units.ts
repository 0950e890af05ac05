import type { Direction } from '../../../core/direction.ts';
import type { Language } from '../../../core/language.ts';
import { CELL } from '../../../core/paper.ts';
import { type Drawing, emsOf, label, TONES, tag } from '../../../core/svg.ts';
import type { Scene, Unit } from '../scene.ts';
import { nameIn } from '../tiles.ts';
import { isWord } from '../vocabulary.ts';
import { OUTLINES } from './outlines.ts';

const MIDDLE = CELL / 2;
const ANGLES: Readonly<Record<Direction, number>> = { R: 0, D: 90, L: 180, U: 270 };
/** There is much of it, so it is drawn lightly. */
const SCENERY = new Set(['wall', 'floor', 'grass']);
/** A name wider than this many ems takes two lines. */
const LONGEST_LINE = { zh: 2, en: 4.8 };

function linesOf(text: string): string[] {
  if (text.includes('_')) return text.split(/_(.*)/, 2);
  if (emsOf(text) <= LONGEST_LINE[/\p{Script=Han}/u.test(text) ? 'zh' : 'en']) return [text];
  const letters = [...text];
  const half = Math.ceil(letters.length / 2);
  return [letters.slice(0, half).join(''), letters.slice(half).join('')];
}

function drawName(text: string, room: number, isBold: boolean): string {
  const lines = linesOf(text);
  return label(lines, { x: MIDDLE, y: MIDDLE, size: room * (lines.length > 1 ? 0.44 : 0.62), room, isBold });
}

/** Only words and letters have a square round them. A property's is shaded, and a letter's is dashed. */
function drawTile(scene: Scene, name: string, language: Language): string {
  const kind = scene.version.vocabulary.classOf(name);
  const look = {
    fill: kind === 'property' ? TONES.wash : TONES.paper,
    stroke: TONES.ink,
    'stroke-width': 4,
    'stroke-dasharray': kind === 'letter' ? '8 10' : undefined,
  };
  const square = tag('rect', { x: 5, y: 5, width: 90, height: 90, rx: 14, ...look });
  return square + drawName(nameIn(name, scene.version.vocabulary, language), 80, true);
}

/** An object that has no picture is a round token with its name. */
function drawObject(scene: Scene, { name, facing }: Omit<Unit, 'id'>, language: Language): string {
  const d = OUTLINES.get(name);
  const pen = { fill: 'none', stroke: SCENERY.has(name) ? '#888' : TONES.ink };
  if (!d) {
    const token = tag('circle', { cx: MIDDLE, cy: MIDDLE, r: 44, ...pen, 'stroke-width': 2.5 });
    return token + drawName(nameIn(name, scene.version.vocabulary, language), 66, false);
  }
  const transform = `scale(${CELL / 48}) rotate(${name === 'belt' ? ANGLES[facing] : 0} 24 24)`;
  return tag('path', { d, transform, ...pen, 'stroke-width': SCENERY.has(name) ? 1.3 : 1.9 });
}

const drawFacing = (facing: Direction): string =>
  tag('path', {
    d: 'M84 36l18 14-18 14z',
    transform: `rotate(${ANGLES[facing]} ${MIDDLE} ${MIDDLE})`,
    fill: TONES.ink,
    stroke: TONES.paper,
    'stroke-width': 3,
  });

export function drawUnit(scene: Scene, unit: Omit<Unit, 'id'>, language: Language, showsFacing = false): Drawing {
  const body = isWord(unit.name) ? drawTile(scene, unit.name, language) : drawObject(scene, unit, language);
  const pointer = showsFacing && unit.name !== 'belt' ? drawFacing(unit.facing) : '';
  return { width: CELL, height: CELL, markup: body + pointer };
}
