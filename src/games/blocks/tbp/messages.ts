import * as v from 'valibot';
import { centreOf, pieceAround } from '../centre.ts';
import type { Placement } from '../kernel/placement.ts';
import { MAX_SET_QUEUE, MODERN_WIDTH } from '../options.ts';
import { cellsOf, PIECE_KINDS } from '../pieces.ts';

// The Tetris Bot Protocol, with its randomizer and move_info additions. Unknown attributes are dropped, as it asks.

export const BOARD_ROWS = 40;
const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const kind = v.picklist(PIECE_KINDS);
const whole = v.pipe(v.number(), v.safeInteger());
const row = v.pipe(v.array(v.nullable(v.string())), v.length(MODERN_WIDTH));

export const moveSchema = v.object({
  location: v.object({ type: kind, orientation: v.picklist(ORIENTATIONS), x: whole, y: whole }),
  spin: v.picklist(['none', 'mini', 'full']),
});
export type Move = v.InferOutput<typeof moveSchema>;

/** Of any other randomizer a bot can know nothing. */
const sevenBag = v.object({ type: v.literal('seven_bag'), bag_state: v.array(kind) });

export const toBotSchema = v.variant('type', [
  v.object({ type: v.literal('rules'), randomizer: v.optional(v.unknown()) }),
  v.object({
    type: v.literal('start'),
    hold: v.nullish(kind, null),
    queue: v.pipe(v.array(kind), v.maxLength(MAX_SET_QUEUE)),
    combo: v.pipe(whole, v.minValue(0)),
    back_to_back: v.boolean(),
    board: v.pipe(v.array(row), v.length(BOARD_ROWS)),
    randomizer: v.fallback(v.optional(sevenBag), undefined),
  }),
  v.object({ type: v.literal('play'), move: moveSchema }),
  v.object({ type: v.literal('new_piece'), piece: kind }),
  v.object({ type: v.literal('suggest') }),
  v.object({ type: v.literal('stop') }),
  v.object({ type: v.literal('quit') }),
]);
export type ToBot = v.InferOutput<typeof toBotSchema>;
export type Start = Extract<ToBot, { type: 'start' }>;

/** What every message has. One of an unknown type is ignored. */
export const envelopeSchema = v.looseObject({ type: v.string() });
export type Envelope = v.InferOutput<typeof envelopeSchema>;

export function moveOf({ piece, spin }: Placement): Move {
  const [x, y] = centreOf(piece);
  return { location: { type: piece.kind, orientation: ORIENTATIONS[piece.orientation], x, y }, spin };
}

export function placedBy({ location: { type, orientation, x, y }, spin }: Move): Placement {
  const piece = pieceAround(type, ORIENTATIONS.indexOf(orientation), [x, y]);
  return { kind: type, cells: cellsOf(piece), spin, piece };
}
