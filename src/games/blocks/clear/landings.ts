import type { Field } from '../field.ts';
import { kernelFor, PLAIN_SRS } from '../kernel/kernel.ts';
import type { Movement } from '../kernel/poses.ts';
import type { Piece, PieceKind } from '../pieces.ts';

/** Everywhere that a piece can come to rest, from its entry. */
export type Landings = (field: Field, kind: PieceKind) => Piece[];

/** All that the search asks of the move generator. */
export function landingsBy({ kicks, turns }: Movement): Landings {
  const geometry = { ...PLAIN_SRS, kicks, turns };
  return (field, kind) =>
    kernelFor(geometry)
      .placements(field, kind)
      .map(({ piece }) => piece);
}
