import type { JSX } from 'preact';
import { parseBoard } from '../../../games/klotski/notation.ts';
import { StillCanvas } from '../../ui/still-canvas.tsx';
import { paintBoard } from './paint.ts';

const CELL_PIXELS = 80;

/** A layout for a list. Fifty live boards with their vector portraits make scrolling stutter. */
export function Thumbnail({ puzzle }: { puzzle: string }): JSX.Element {
  async function draw(canvas: HTMLCanvasElement): Promise<void> {
    await paintBoard(parseBoard(puzzle), CELL_PIXELS, canvas);
  }
  return <StillCanvas class="k-thumbnail" subject={puzzle} draw={draw} />;
}
