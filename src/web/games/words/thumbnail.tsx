import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { attempt, Problem } from '../../../core/problem.ts';
import { parseLevel } from '../../../games/words/notation.ts';
import { clamp } from '../../ui/clamp.ts';
import { onceNear } from '../../ui/when-near.tsx';
import { figuresOf } from './draw/figures.ts';
import { paint } from './draw/paint.ts';
import { spritesAreLoaded } from './draw/sprites.ts';
import { type Look, stampOf } from './draw/stamps.ts';
import { tileLanguage } from './glossary.ts';
import './board.css';

const THUMBNAIL_PIXELS = 480;
const TILE_PIXELS = 96;

/** A still picture, drawn when it nears the screen. */
function Picture(props: { kind: string; subject: string; draw(canvas: HTMLCanvasElement): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isReady = spritesAreLoaded();
  useEffect(() => {
    const element = canvas.current;
    if (!element || !isReady) return;
    return onceNear(element, () => props.draw(element));
  }, [props.subject, isReady, tileLanguage()]);
  return <canvas class={props.kind} ref={canvas} width={1} height={1} />;
}

/** A level's text as a small picture. */
export function Thumbnail({ puzzle, arrow }: { puzzle: string; arrow?: string }): JSX.Element {
  function draw(canvas: HTMLCanvasElement): void {
    const scene = attempt(() => parseLevel(puzzle));
    if (scene instanceof Problem) return;
    // Few sizes, so that thumbnails share their stamps.
    const cell = clamp(2 ** Math.floor(Math.log2(THUMBNAIL_PIXELS / Math.max(scene.width, scene.height))), 4, 64);
    const view = { cell, width: scene.width * cell, height: scene.height * cell, origin: { x: 0, y: 0 } };
    paint(canvas, { view, figures: figuresOf(scene), language: tileLanguage(), arrow });
  }
  return <Picture kind="w-thumbnail" subject={puzzle} draw={draw} />;
}

/** One object or word. */
export function Tile({ look }: { look: Look }): JSX.Element {
  function draw(canvas: HTMLCanvasElement): void {
    canvas.width = canvas.height = TILE_PIXELS;
    canvas.getContext('2d')?.drawImage(stampOf(look, TILE_PIXELS, tileLanguage()), 0, 0);
  }
  return <Picture kind="w-tile" subject={JSON.stringify(look)} draw={draw} />;
}
