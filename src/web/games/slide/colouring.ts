import type { Cell } from '../../../core/method.ts';
import { type GridPhase, isIn } from '../../../games/slide/speed/grids.ts';

export type Colouring = 'plain' | 'rows' | 'fringe' | GridPhase;

/** Far enough apart that neighbouring bands differ, however many there are. */
const HUES = [32, 92, 152, 235, 305, 62, 192, 350, 122, 268];
const [FIRST_HALF, SECOND_HALF] = [0, 3];
const ELSEWHERE = 'oklch(0.7 0.015 80)';

/** Even and odd bands also differ in lightness. */
const bandColour = (band: number): string =>
  `oklch(${band % 2 ? '0.89 0.11' : '0.76 0.13'} ${HUES[band % HUES.length]})`;

/** The face of the tile that belongs at `home`. A fringe is the row and the column that are solved together. */
export function faceOf(home: Cell, colouring: Colouring): string | undefined {
  if (colouring === 'plain') return undefined;
  if (typeof colouring === 'string') return bandColour(colouring === 'rows' ? home.y : Math.min(home.x, home.y));
  const { part, first } = colouring;
  if (!isIn(part, home)) return ELSEWHERE;
  if (first) return bandColour(isIn(first, home) ? FIRST_HALF : SECOND_HALF);
  return bandColour(Math.min(home.x - part.x, home.y - part.y));
}
