import { defineProblems, excerpt } from '../../../core/problem.ts';
import { checkSize, MAX_SIDE, MIN_SIDE, type Size } from '../board.ts';

export const MAX_MARATHON = 100;

/** What is attempted. `fewest` is ranked by its moves and the rest by time. Only a marathon repeats its size. */
export type SpeedEvent =
  | { readonly kind: 'single' | 'relay' | 'fewest' | 'blind'; readonly size: Size }
  | { readonly kind: 'marathon'; readonly size: Size; readonly boards: number };

const PREFIXES = ['relay', 'marathon', 'fewest', 'blind'] as const;

const problems = defineProblems('slide', {
  badEvent: ({ text, max }: { text: string; max: number }) => ({
    en: `"${text}" is not an event. Write 4x4, fewest-4x4, blind-4x4, relay-4x4 or marathon-4x4-5, with 2 to ${max} boards.`,
    zh: `“${text}”不是有效的项目。请写成 4x4、fewest-4x4、blind-4x4、relay-4x4 或 marathon-4x4-5（盘数 2 到 ${max}）。`,
  }),
});

/** `4x4`, `blind-4x4` and the like, or `marathon-4x4-5`. Records and addresses hold it, so it is permanent. */
export function formatEvent(event: SpeedEvent): string {
  const size = `${event.size.width}x${event.size.height}`;
  if (event.kind === 'marathon') return `marathon-${size}-${event.boards}`;
  return event.kind === 'single' ? size : `${event.kind}-${size}`;
}

export function parseEvent(text: string): SpeedEvent {
  const [matched, prefix, width, height, count] = /^(?:([a-z]+)-)?(\d{1,3})x(\d{1,3})(?:-(\d+))?$/.exec(text) ?? [];
  const kind = prefix === undefined ? 'single' : PREFIXES.find((known) => known === prefix);
  const boards = Number(count);
  const fits = kind === 'marathon' ? boards >= 2 && boards <= MAX_MARATHON : count === undefined;
  if (!matched || !kind || !fits) throw problems.badEvent({ text: excerpt(text), max: MAX_MARATHON });
  const size = { width: Number(width), height: Number(height) };
  checkSize(size);
  return kind === 'marathon' ? { kind, size, boards } : { kind, size };
}

/** The same event with both sides one longer or shorter, as far as each can go. */
export function resized(event: SpeedEvent, by: 1 | -1): SpeedEvent {
  const step = (side: number): number => Math.min(Math.max(side + by, MIN_SIDE), MAX_SIDE);
  return { ...event, size: { width: step(event.size.width), height: step(event.size.height) } };
}

/** Whether an event, by its name, is ranked by moves. */
export const isUntimed = (name: string): boolean => name.startsWith('fewest-');

/** The size of each board, in order. A relay shrinks both sides until it is 2x2. */
export function legsOf(event: SpeedEvent): Size[] {
  const { width, height } = event.size;
  if (event.kind !== 'relay') return Array(event.kind === 'marathon' ? event.boards : 1).fill({ width, height });
  return Array.from({ length: Math.max(width, height) - MIN_SIDE + 1 }, (_, leg) => ({
    width: Math.max(width - leg, MIN_SIDE),
    height: Math.max(height - leg, MIN_SIDE),
  }));
}
