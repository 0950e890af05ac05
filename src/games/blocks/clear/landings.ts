import { toBitboard } from '../bot/bitboard.ts';
import { PlacementFinder } from '../bot/placements.ts';
import type { Movement } from '../bot/poses.ts';
import type { Field } from '../field.ts';
import { MODERN_HEIGHT, MODERN_WIDTH } from '../options.ts';
import { byKind, centred, type Piece, type PieceKind } from '../pieces.ts';

/** Everywhere that a piece can come to rest, from its entry. */
export type Landings = (field: Field, kind: PieceKind) => Piece[];

/** All that the search asks of the move generator. */
export function landingsBy(movement: Movement): Landings {
  const finders = byKind((kind) => new PlacementFinder([centred(kind, MODERN_WIDTH, MODERN_HEIGHT - 1)], movement));
  return (field, kind) => {
    const finder = finders[kind];
    const count = finder.find(toBitboard(field));
    return finder.found.slice(0, count).map((placement) => finder.pieceAt(placement));
  };
}
