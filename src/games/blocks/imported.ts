import { fits } from './field.ts';
import { raise } from './garbage.ts';
import { hardDrop } from './lock.ts';
import { type Piece, shifted } from './pieces.ts';
import { type BlocksEvent, type BlocksState, isLive } from './state.ts';
import { setFalling } from './steer.ts';
import type { Spin } from './turn.ts';

// Another site's handling, gravity and kicks are not ours, so a game from there is kept as where its pieces went.

const PUT = /^put:(-?\d),(-?\d\d?),([0-3]),(none|mini|full),(\d{0,6})$/;
const RISE = /^rise:([1-9]\d?)@(\d)$/;

/** The move that locks the piece in play at a place. `presses` is what finesse goes by. */
export const putMove = ({ x, y, orientation }: Piece, spin: Spin, presses: number | null): string =>
  `put:${x},${y},${orientation},${spin},${presses ?? ''}`;

/** The move by which garbage rises at once, under the piece in play. */
export const riseMove = (rows: number, gap: number): string => `rise:${rows}@${gap}`;

/** The state after a `putMove` or a `riseMove`, or nothing for any other move and for one that has no room. */
export function afterImportedMove(state: BlocksState, move: string, events: BlocksEvent[]): BlocksState | undefined {
  if (!state.options.imported || !isLive(state)) return undefined;
  const put = PUT.exec(move);
  if (put) {
    const [x, y, orientation] = put.slice(1).map(Number);
    const piece = { ...state.piece, x, y, orientation, spin: put[4] as Spin, presses: put[5] ? Number(put[5]) : null };
    return fits(state.field, piece) ? hardDrop({ ...state, piece }, events) : undefined;
  }
  const rise = RISE.exec(move);
  if (!rise || state.field.rows.length > state.options.height) return undefined;
  const raised = raise(state, Array(Number(rise[1])).fill(Number(rise[2])), events);
  let piece: Piece = state.piece;
  while (!fits(raised.field, piece)) piece = shifted(piece, 0, 1);
  return setFalling(raised, piece);
}
