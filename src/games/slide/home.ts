import type { HomeFacts } from '../../core/game.ts';

/** The size of a board, such as `4x3`, from its text. */
function sizeIn(board: string): string {
  const rows = board.split('/');
  return `${rows[0].split(' ').length}x${rows.length}`;
}

export const SIZE_HOME = 'size=';

/** A speed solve belongs to its event, and a picture to its size. A level or a typed board belongs to itself. */
export function homeOf({ identity, options: { speed }, origin }: HomeFacts): string | undefined {
  if (origin.kind === 'custom' || origin.kind === 'level') return undefined;
  return typeof speed === 'string' ? `speed=${speed}` : SIZE_HOME + sizeIn(identity);
}
