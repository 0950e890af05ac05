import { defineProblems, excerpt } from '../../../core/problem.ts';
import { checkSize, MIN_SIDE, type Size } from '../board.ts';

export const MAX_MARATHON = 100;

/** What is timed. Only a marathon repeats its size. */
export type SpeedEvent =
  | { readonly kind: 'single' | 'relay'; readonly size: Size }
  | { readonly kind: 'marathon'; readonly size: Size; readonly boards: number };

const problems = defineProblems('slide', {
  badEvent: ({ text, max }: { text: string; max: number }) => ({
    en: `"${text}" is not an event. Write 4x4, relay-4x4 or marathon-4x4-5, with 2 to ${max} boards.`,
    zh: `“${text}”不是有效的项目。请写成 4x4、relay-4x4 或 marathon-4x4-5（盘数 2 到 ${max}）。`,
  }),
});

/** `4x4`, `relay-4x4` or `marathon-4x4-5`. Records and addresses hold it, so it is permanent. */
export function formatEvent(event: SpeedEvent): string {
  const size = `${event.size.width}x${event.size.height}`;
  if (event.kind === 'marathon') return `marathon-${size}-${event.boards}`;
  return event.kind === 'relay' ? `relay-${size}` : size;
}

export function parseEvent(text: string): SpeedEvent {
  const [matched, kind, width, height, count] =
    /^(?:(relay|marathon)-)?(\d{1,3})x(\d{1,3})(?:-(\d+))?$/.exec(text) ?? [];
  const boards = Number(count);
  const fits = kind === 'marathon' ? boards >= 2 && boards <= MAX_MARATHON : count === undefined;
  if (!matched || !fits) throw problems.badEvent({ text: excerpt(text), max: MAX_MARATHON });
  const size = { width: Number(width), height: Number(height) };
  checkSize(size);
  return kind === 'marathon' ? { kind, size, boards } : { kind: kind === 'relay' ? kind : 'single', size };
}

/** The size of each board, in order. A relay shrinks both sides until it is 2x2. */
export function legsOf(event: SpeedEvent): Size[] {
  const { width, height } = event.size;
  if (event.kind !== 'relay') return Array(event.kind === 'marathon' ? event.boards : 1).fill({ width, height });
  return Array.from({ length: Math.max(width, height) - MIN_SIDE + 1 }, (_, leg) => ({
    width: Math.max(width - leg, MIN_SIDE),
    height: Math.max(height - leg, MIN_SIDE),
  }));
}
