import type { HomeFacts } from '../../core/game.ts';

/** The size of a board, such as `4x3`, from its text. */
function sizeIn(board: string): string {
  const rows = board.split('/');
  return `${rows[0].split(' ').length}x${rows.length}`;
}

export const SIZE_HOME = 'size=';
export const TIMED_HOME = 'timed=';

/** A speed solve belongs to its event, and a picture or a timed board to its size. Any other belongs to itself. */
export function homeOf({ identity, options: { speed, timed, edition }, origin }: HomeFacts): string | undefined {
  if (timed) return TIMED_HOME + sizeIn(identity);
  if (origin.kind === 'custom' || edition) return undefined;
  return typeof speed === 'string' ? `speed=${speed}` : SIZE_HOME + sizeIn(identity);
}
