import { byRank, type Piece } from '../engine/board.ts';
import { clockwise, DIRECTIONS, EMPTY, trait } from '../engine/lexicon.ts';
import type { Plugin } from '../engine/plugin.ts';
import { timesNamed, type View } from '../engine/view.ts';

const FOLLOW = trait('FOLLOW');

const [RIGHT, UP, LEFT, DOWN] = DIRECTIONS;
/** Ahead, left, right and back, in quarter turns clockwise. */
const PREFERENCES = [0, 3, 1, 2];

interface Bearing {
  readonly quarry: Piece;
  readonly distance: number;
  /** Along the longer axis, or up or down if they are equal. */
  readonly direction: number;
}

function bearingOf({ board }: View, from: Piece, quarry: Piece): Bearing {
  const { width } = board.scene;
  const across = (quarry.cell % width) - (from.cell % width);
  const down = Math.floor(quarry.cell / width) - Math.floor(from.cell / width);
  const [sideways, upright] = [across > 0 ? RIGHT : LEFT, down > 0 ? DOWN : UP];
  const direction = Math.abs(across) > Math.abs(down) ? sideways : upright;
  return { quarry, distance: Math.abs(across) + Math.abs(down), direction };
}

function choose(view: View, piece: Piece): Bearing | undefined {
  const targets = view.targets(piece, FOLLOW);
  const quarries = view.board.byNoun.flatMap((_, noun) => (timesNamed(targets, noun) > 0 ? view.unitsOf(noun) : []));
  view.spend(view.board.byNoun.length + quarries.length);
  const bearings = quarries
    .sort(byRank)
    .flatMap((quarry) => (quarry.cell === piece.cell ? [] : bearingOf(view, piece, quarry)));
  const least = bearings.reduce((nearest, { distance }) => Math.min(nearest, distance), Number.POSITIVE_INFINITY);
  const nearest = bearings.filter(({ distance }) => distance === least);
  if (least > 1) return nearest.at(-1);
  const last = view.board.memory.quarries.get(piece.rank);
  const [preferred] = PREFERENCES.flatMap(
    (quarters) => nearest.findLast(({ direction }) => direction === clockwise(piece.facing, quarters)) ?? [],
  );
  return nearest.find(({ quarry }) => quarry.rank === last) ?? preferred;
}

/** It stays awake, so that a follower forgets its quarry once the rule is broken. */
export const follow: Plugin = {
  words: ['FOLLOW'],
  isWatchful: true,
  checks: {
    follow(view, ask) {
      const quarries = new Map<number, number>();
      for (const piece of view.subjects(FOLLOW)) {
        const bearing = piece.noun === EMPTY || view.isResting(piece) ? undefined : choose(view, piece);
        if (!bearing) continue;
        ask.face(piece, bearing.direction);
        if (bearing.quarry.noun !== EMPTY) quarries.set(piece.rank, bearing.quarry.rank);
      }
      const known = view.board.memory.quarries;
      const isSame =
        known.size === quarries.size && [...known].every(([rank, quarry]) => quarries.get(rank) === quarry);
      if (!isSame) ask.remember({ quarries });
    },
  },
};
