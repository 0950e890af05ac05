import { type Field, formatField, parseField, withCells } from '../field.ts';
import type { Movement } from '../kernel/poses.ts';
import { MODERN_WIDTH, wholeNumber } from '../options.ts';
import type { Cell, PieceKind } from '../pieces.ts';
import { ClearFinder, type Step } from './finder.ts';
import { chooseLines, MOST_LINES } from './lines.ts';
import { readPattern } from './pattern.ts';

const PLAIN_SRS: Movement = { kicks: 'srs', turns: [1, 3] };
export const MOST_SOLUTIONS = 100;

export interface ClearOptions {
  /** How many rows to clear. By default, the most up to four that the queue can fill, or else the fewest possible. */
  readonly lines?: number;
  /** True by default. */
  readonly hold?: boolean;
}

/** Told which of the queues is being searched, from 1. It may throw, to end the search. */
type OnProgress = (at: number, queues: number) => void;

export interface Clears {
  readonly lines: number;
  readonly solved: number;
  readonly queues: number;
  readonly failed: readonly string[];
  /** For one queue that clears, in playing order. Cells are `[x, y]` in the field as it stands at each piece. */
  readonly placements?: readonly { readonly kind: PieceKind; readonly cells: readonly Cell[] }[];
  /** The filled field of each way that was found, up to a hundred, with a queue that it serves. */
  readonly solutions: readonly { readonly field: string; readonly queue: string }[];
}

const filledBy = (field: Field, steps: readonly Step[]): string =>
  formatField(steps.reduce((filled, { drawn, kind }) => withCells(filled, drawn, kind), field));

/** Which queues of a pattern can empty a field, under plain SRS without half turns or gravity. */
export function findClears(pattern: string, rows: string, options: ClearOptions = {}, onProgress?: OnProgress): Clears {
  const { hold = true } = options;
  const field = parseField(rows, MODERN_WIDTH);
  const asked = options.lines === undefined ? undefined : wholeNumber('lines', options.lines, 1, MOST_LINES);
  const queues = readPattern(pattern);
  const lines = chooseLines(field, queues[0].length, asked);
  const failed: string[] = [];
  const solutions = new Map<string, string>();
  let solved = 0;
  let steps: Step[] | undefined;
  const pulse = (): void => onProgress?.(solved + failed.length + 1, queues.length);
  const finder = new ClearFinder(field, lines, PLAIN_SRS, hold ? 'always' : 'never', pulse);
  const tilings = new Set<string>();
  for (const queue of queues) {
    const way = finder.find(queue);
    if (way) solved++;
    else failed.push(queue);
    if (!way || solutions.size === MOST_SOLUTIONS) continue;
    const tiling = finder.tilingOf(way);
    if (tilings.has(tiling)) continue;
    tilings.add(tiling);
    steps = finder.stepsOf(way);
    const filled = filledBy(field, steps);
    if (!solutions.has(filled)) solutions.set(filled, queue);
  }
  return {
    lines,
    solved,
    queues: queues.length,
    failed,
    placements: queues.length === 1 ? steps?.map(({ kind, cells }) => ({ kind, cells })) : undefined,
    solutions: [...solutions].map(([filled, queue]) => ({ field: filled, queue })),
  };
}
