import { type Field, room } from './field.ts';
import type { KickSet } from './kicks.ts';
import { centred, footprint, lowestRow, type Piece, type PieceKind, shifted } from './pieces.ts';
import type { LiveState } from './state.ts';
import { turned } from './turn.ts';

/** High enough that no turn touches the floor. */
const MID_AIR = 10;

/** The columns and shape of a piece, whatever its height. */
const outline = (piece: Piece): string => footprint(shifted(piece, 0, -lowestRow(piece)));

/** Breadth first over an empty field. A press is a tap, a hold to the wall or a quarter turn. */
function fewestPresses(kind: PieceKind, width: number, kicks: KickSet): Map<string, number> {
  const field: Field = { width, rows: [] };
  const fewest = new Map<string, number>();
  const seen = new Set<number>();
  const queue = [{ piece: centred(kind, width, MID_AIR), presses: 0 }];
  for (const { piece, presses } of queue) {
    const key = piece.x * 4 + piece.orientation;
    if (seen.has(key)) continue;
    seen.add(key);
    if (!fewest.has(outline(piece))) fewest.set(outline(piece), presses);
    const slides = [-1, 1].flatMap((dx) => {
      const cells = room(field, piece, dx, 0);
      return [shifted(piece, dx * Math.min(cells, 1), 0), shifted(piece, dx * cells, 0)];
    });
    const turns = ([1, 3] as const).flatMap((turn) => turned(field, piece, turn, kicks)?.piece ?? []);
    for (const next of [...slides, ...turns]) queue.push({ piece: next, presses: presses + 1 });
  }
  return fewest;
}

const tables = new Map<string, Map<string, number>>();

/** The presses spent on the piece in play beyond the fewest that reach its columns. */
export function finesseFaults({ piece, options: { width, kicks } }: LiveState): number {
  if (!piece.presses) return 0;
  const key = `${piece.kind} ${width} ${kicks}`;
  const table = tables.get(key) ?? fewestPresses(piece.kind, width, kicks);
  tables.set(key, table);
  return Math.max(piece.presses - (table.get(outline(piece)) ?? Infinity), 0);
}
