import { parseLevel } from '../../../games/words/notation.ts';
import { takeApart } from '../../../games/words/spoiler.ts';
import { puzzlePath } from '../../share/links.ts';
import { penOf, slab } from '../../share/pen.ts';
import { type Showcase, SNAPSHOT_PIXELS } from '../../share/poster.ts';
import { figuresOf } from './draw/figures.ts';
import { paint } from './draw/paint.ts';
import { loadSprites } from './draw/sprites.ts';
import { SLATE, tileLanguage } from './glossary.ts';

/** In pixels. */
const FRAME = 18;
const LARGEST_CELL = 160;

export const showcase: Showcase = {
  async paint({ puzzle }) {
    const scene = parseLevel(puzzle);
    const cell = Math.min(Math.floor(SNAPSHOT_PIXELS / Math.max(scene.width, scene.height)), LARGEST_CELL);
    const [width, height] = [scene.width * cell, scene.height * cell];
    const figures = figuresOf(scene);
    await loadSprites(figures.map(({ look }) => look.name));
    const chalk = document.createElement('canvas');
    paint(chalk, { view: { cell, width, height, origin: { x: 0, y: 0 } }, figures, language: tileLanguage() });
    const pen = penOf(width + 2 * FRAME, height + 2 * FRAME);
    slab(pen, '#b98a55', 0, 0, width + 2 * FRAME, height + 2 * FRAME, FRAME);
    slab(pen, SLATE, FRAME - 3, FRAME - 3, width + 6, height + 6, FRAME / 3);
    pen.drawImage(chalk, FRAME, FRAME);
    return { canvas: pen.canvas };
  },
  pathOf: ({ puzzle }, title) => puzzlePath('words', takeApart(puzzle).puzzle, title),
};
