import { isDirection } from '../../../core/direction.ts';
import type { Bilingual, Language } from '../../../core/language.ts';
import { ARROWS, CELL, type Paper } from '../../../core/paper.ts';
import { type Box, type Drawing, emsOf, label, placed, TONES, tag } from '../../../core/svg.ts';
import type { Scene, Unit } from '../scene.ts';
import { idsThatAre } from '../sentences.ts';
import { takeApart } from '../spoiler.ts';
import { nameIn } from '../tiles.ts';
import { OUTLINES } from './outlines.ts';
import { drawUnit } from './units.ts';

const WAIT: Bilingual = { en: 'wait', zh: '等' };
const EDGE: Bilingual = { en: 'no entry', zh: '不能走' };
const FACING: Bilingual = { en: 'facing (unmarked: right)', zh: '朝向（没标的朝右）' };

const EDGE_TONE = '#d2d2d2';
const MARGIN = 4;
/** The legend under the board: the height of a line, the side of a picture, and the size of its name. */
const LEGEND = { line: 76, picture: 60, print: 38 };

/** Where one of `count` units in a cell is drawn, so that none hides another. Two lie along the diagonal. */
function slotOf(cell: Box, index: number, count: number): Box {
  const across = Math.ceil(Math.sqrt(count));
  const side = count === 2 ? 0.6 * CELL : CELL / across;
  const [column, row] = count === 2 ? [index, index] : [index % across, Math.floor(index / across)];
  const stride = (CELL - side) / Math.max(across - 1, 1);
  return { x: cell.x + column * stride, y: cell.y + row * stride, width: side, height: side };
}

const unitsOf = (scene: Scene): Unit[] => scene.cells.flatMap((stack) => stack ?? []);

/** The units whose facing is marked: those that are turned, and those that move or carry already. */
function headedIn(scene: Scene): Set<number> {
  const turned = unitsOf(scene).filter(({ facing }) => facing !== 'R');
  return new Set([...turned.map(({ id }) => id), ...idsThatAre(scene, ['MOVE', 'SHIFT']).flat()]);
}

function drawCells(scene: Scene, language: Language): string[] {
  const headed = headedIn(scene);
  return scene.cells.flatMap((stack, index) => {
    const [x, y] = [index % scene.width, Math.floor(index / scene.width)];
    const cell = { x: MARGIN + x * CELL, y: MARGIN + y * CELL, width: CELL, height: CELL };
    if (!stack) return tag('rect', { ...cell, fill: EDGE_TONE });
    const draw = (unit: Unit, box: Box): string => placed(drawUnit(scene, unit, language, headed.has(unit.id)), box);
    // A floor is drawn in the corners only, so nothing need make room for it.
    const floors = stack.filter(({ name }) => name === 'floor');
    const others = stack.filter((unit) => !floors.includes(unit));
    return [
      ...floors.map((unit) => draw(unit, cell)),
      ...others.map((unit, place) => draw(unit, slotOf(cell, place, others.length))),
    ];
  });
}

function drawGrid({ width, height }: Scene): string {
  const [right, foot] = [width * CELL, height * CELL];
  const down = Array.from({ length: width - 1 }, (_, x) => `M${MARGIN + (x + 1) * CELL} ${MARGIN}v${foot}`);
  const across = Array.from({ length: height - 1 }, (_, y) => `M${MARGIN} ${MARGIN + (y + 1) * CELL}h${right}`);
  const frame = { x: MARGIN, y: MARGIN, width: right, height: foot, fill: 'none' };
  return (
    tag('path', { d: [...down, ...across].join(''), stroke: TONES.rule, 'stroke-width': 1.5 }) +
    tag('rect', { ...frame, stroke: TONES.ink, 'stroke-width': 5 })
  );
}

/** Every picture and mark on the board, with its name. */
function signsOf(scene: Scene, language: Language): [picture: Drawing, name: string][] {
  const names = new Set(unitsOf(scene).map(({ name }) => name));
  const square = { width: CELL, height: CELL };
  const signs = [...OUTLINES.keys()]
    .filter((name) => names.has(name))
    .map((name): [Drawing, string] => [
      drawUnit(scene, { name, facing: 'R' }, language),
      nameIn(name, scene.version.vocabulary, language),
    ]);
  if (scene.cells.includes(null))
    signs.push([{ ...square, markup: tag('rect', { ...square, fill: EDGE_TONE }) }, EDGE[language]]);
  if (names.has('MOVE') || names.has('SHIFT') || headedIn(scene).size > 0)
    signs.push([{ ...square, markup: tag('path', { d: 'M40 22l40 28-40 28z', fill: TONES.ink }) }, FACING[language]]);
  return signs;
}

/** In lines from `top`. */
function drawLegend(scene: Scene, language: Language, top: number): Omit<Drawing, 'width'> {
  const { line, picture, print } = LEGEND;
  let [x, height, markup] = [Number.POSITIVE_INFINITY, 0, ''];
  for (const [sign, name] of signsOf(scene, language)) {
    const width = picture + 8 + emsOf(name) * print;
    if (x + width > scene.width * CELL) [x, height] = [MARGIN, height + line];
    const box = { x, y: top + height - picture, width: picture, height: picture };
    const room = scene.width * CELL - picture - 8;
    markup += placed(sign, box);
    markup += label(name, { x: x + picture + 8, y: box.y + picture / 2, size: print, room, anchor: 'start' });
    x += width + 20;
  }
  return { height, markup };
}

function draw(scene: Scene, language: Language): Drawing {
  const foot = scene.height * CELL + 2 * MARGIN;
  const legend = drawLegend(scene, language, foot);
  return {
    width: scene.width * CELL + 2 * MARGIN,
    height: foot + legend.height,
    markup: drawCells(scene, language).join('') + drawGrid(scene) + legend.markup,
  };
}

export const paper: Paper<Scene> = {
  task: {
    en: 'Squares are words: push them into lines to make rules. The rest are things. Take what is YOU to what is WIN.',
    zh: '方框里的是字块，可以推动，排成一句话就是规则；其余的是物品。让“你”走到“终点”。',
  },
  key: {
    en: 'Each arrow is one step by whatever is YOU.',
    zh: '每个箭头表示“你”朝那个方向走一步。',
  },
  aPage: 4,
  deals: [
    { par: { min: 6, max: 11 } },
    { par: { min: 13, max: 16 } },
    { par: { min: 19, max: 24 } },
    { par: { min: 26, max: 30 } },
    { par: { min: 33, max: 40 } },
  ],
  scale: async () => (await import('../difficulty.ts')).scale,
  draw,
  takeApart,
  spell: (_start, moves, language) => moves.map((move) => (isDirection(move) ? ARROWS[move] : WAIT[language])),
};
