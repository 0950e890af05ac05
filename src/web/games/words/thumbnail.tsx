import type { JSX } from 'preact';
import { attempt, Problem } from '../../../core/problem.ts';
import { parseLevel } from '../../../games/words/notation.ts';
import type { Scene } from '../../../games/words/scene.ts';
import { nextTask } from '../../platform/next-task.ts';
import { clamp } from '../../ui/clamp.ts';
import { StillCanvas } from '../../ui/still-canvas.tsx';
import type { View } from './draw/camera.ts';
import { CLOSE_UP, closeUpOf } from './draw/close-up.ts';
import { figuresOf } from './draw/figures.ts';
import { paint } from './draw/paint.ts';
import { loadSprites } from './draw/sprites.ts';
import { keyOf, type Look, stampOf } from './draw/stamps.ts';
import { tileLanguage } from './glossary.ts';
import './board.css';

const THUMBNAIL_PIXELS = 480;
const CLOSE_UP_CELL = 48;
const TILE_PIXELS = 96;

function wholeView({ width, height }: Scene): View {
  // Few sizes, so that thumbnails share their stamps.
  const cell = clamp(2 ** Math.floor(Math.log2(THUMBNAIL_PIXELS / Math.max(width, height))), 4, 64);
  return { cell, width: width * cell, height: height * cell, origin: { x: 0, y: 0 } };
}

const closeView = (scene: Scene): View => ({
  cell: CLOSE_UP_CELL,
  width: Math.min(scene.width, CLOSE_UP.width) * CLOSE_UP_CELL,
  height: Math.min(scene.height, CLOSE_UP.height) * CLOSE_UP_CELL,
  origin: closeUpOf(scene),
});

interface ThumbnailProps {
  readonly puzzle: string;
  readonly arrow?: string;
  /** For a card, on which the whole of a level would be too small to read. */
  readonly isCloseUp?: boolean;
}

/** A level's text as a small picture. */
export function Thumbnail({ puzzle, arrow, isCloseUp }: ThumbnailProps): JSX.Element {
  async function draw(canvas: HTMLCanvasElement): Promise<void> {
    const scene = attempt(() => parseLevel(puzzle));
    if (scene instanceof Problem) return;
    const view = isCloseUp ? closeView(scene) : wholeView(scene);
    const figures = figuresOf(scene);
    await loadSprites(figures.map(({ look }) => look.name));
    await nextTask();
    paint(canvas, { view, figures, language: tileLanguage(), arrow });
  }
  return <StillCanvas class="w-thumbnail" subject={tileLanguage() + puzzle} draw={draw} />;
}

/** One object or word. */
export function Tile({ look }: { look: Look }): JSX.Element {
  async function draw(canvas: HTMLCanvasElement): Promise<void> {
    await loadSprites([look.name]);
    canvas.width = canvas.height = TILE_PIXELS;
    canvas.getContext('2d')?.drawImage(stampOf(look, TILE_PIXELS, tileLanguage()), 0, 0);
  }
  return <StillCanvas class="w-tile" subject={tileLanguage() + keyOf(look)} draw={draw} />;
}
