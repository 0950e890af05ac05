import { parseField } from '../../../games/blocks/field.ts';
import type { PieceKind } from '../../../games/blocks/pieces.ts';
import { blocks } from '../../../games/blocks/rules.ts';
import type { BlocksState } from '../../../games/blocks/state.ts';

const START = blocks.start({ puzzle: '', rules: blocks.version, options: { mode: 'practice' } });

type Pose = readonly [kind: PieceKind, x: number, y: number, orientation: number];

/** A state that is only for drawing: rows of cells, top first, in a well of any height, and perhaps a piece. */
export function pictureOf(rows: string, height: number, pose?: Pose): BlocksState {
  const width = rows.split('/')[0].length || START.options.width;
  const piece = pose && START.piece && { ...START.piece, kind: pose[0], x: pose[1], y: pose[2], orientation: pose[3] };
  return {
    ...START,
    options: { ...START.options, width, height },
    field: parseField(rows, width),
    piece: piece ?? null,
  };
}
