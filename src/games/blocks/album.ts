import type { PlayRecord } from '../../core/record.ts';
import { firstState } from '../../core/replay.ts';
import { type PlayedPiece, playedPieces } from './bot/review.ts';
import { FUMEN_ROWS, type FumenPage, LONGEST_FUMEN, writeFumen } from './fumen.ts';
import { MAX_SET_QUEUE } from './options.ts';
import { pieceOn } from './pieces.ts';
import { problems } from './problems.ts';
import { blocks } from './rules.ts';
import { rulesOf } from './state.ts';

/** Pages to choose from: those of a fumen, or one for each piece of a play. */
export interface Album {
  readonly count: number;
  /** Pages count from 1, and both ends are included. Throws a `Problem` unless it has them. */
  stretch(first: number, last?: number): FumenPage[];
}

export function albumOf(pages: readonly FumenPage[]): Album {
  const count = pages.length;
  return {
    count,
    stretch(first, last = count) {
      const isThere = [first, last].every(Number.isInteger) && first >= 1 && first <= last && last <= count;
      if (!isThere) throw problems.noSuchPages({ count });
      return pages.slice(first - 1, last);
    },
  };
}

/** What stands above a fumen's top row, as a game is lost, is left out. */
function pageOf({ before, locked }: PlayedPiece): FumenPage {
  const { field, piece, queue, hold } = before;
  return {
    field: { ...field, rows: field.rows.slice(0, FUMEN_ROWS) },
    piece: locked.cells.every(([, y]) => y < FUMEN_ROWS) ? pieceOn(locked.kind, locked.cells) : undefined,
    queue: piece.kind + queue.slice(0, rulesOf(before).previews).join(''),
    hold: hold ?? undefined,
  };
}

/** Gives each page all the pieces that came later, so that it can be played on, and one quiz serves for all. */
function withWholeQueues(pages: readonly FumenPage[]): FumenPage[] {
  const joined = [...pages];
  for (let at = pages.length - 2; at >= 0; at--) {
    const [{ queue = '', hold }, next] = [pages[at], joined[at + 1]];
    const dealt = !hold && next.hold ? 2 : 1;
    if (!next.queue?.startsWith(queue.slice(dealt))) continue;
    joined[at] = { ...pages[at], queue: (queue.slice(0, dealt) + next.queue).slice(0, MAX_SET_QUEUE) };
  }
  return joined;
}

export function albumOfPieces(pieces: readonly PlayedPiece[]): Album {
  if (pieces.length === 0) throw problems.noPieces();
  const { count, stretch } = albumOf(pieces.map(pageOf));
  return { count, stretch: (first, last) => withWholeQueues(stretch(first, last)) };
}

/** Its pages are numbered as a review numbers the pieces, so one that was undone has a page too. */
export function albumOfPlay(record: PlayRecord, player: number): Album {
  if (rulesOf(firstState(blocks, record)).name !== 'modern') throw problems.notModern();
  return albumOfPieces(playedPieces(record, player));
}

/** A fumen that is short enough to be read back. */
export function readableFumen(pages: readonly FumenPage[]): string {
  // A page takes three letters at least, and most of a queue that is too long for one quiz is written out again.
  const isHopeless =
    3 * pages.length > LONGEST_FUMEN || pages.filter(({ queue }) => queue?.length === MAX_SET_QUEUE).length > 3;
  const fumen = isHopeless ? undefined : writeFumen(pages);
  if (!fumen || fumen.length > LONGEST_FUMEN) throw problems.fumenTooLong({ max: LONGEST_FUMEN });
  return fumen;
}
