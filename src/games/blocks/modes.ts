import { MICROSECONDS } from './microseconds.ts';
import type { BlocksOptions, Mode } from './options.ts';
import { centred, type Piece, type PieceKind, type Turn } from './pieces.ts';
import { type AttackTable, type Clear, modernAttack, modernPoints } from './scoring.ts';

/** All that differs between the classic and the modern game. */
export interface RuleSet {
  readonly name: 'classic' | 'modern';
  readonly previews: number;
  readonly hold: boolean;
  readonly turns: readonly Turn[];
  /** Whether spins, combos, back-to-back and perfect clears exist. */
  readonly bonuses: boolean;
  /** How long a piece may rest. With none, it locks when gravity or a soft drop finds it blocked. */
  readonly lockDelay: number | null;
  /** Whether a piece that locks wholly above the field loses. */
  readonly lockOut: boolean;
  /** Where a new piece tries to enter, in order. */
  entries(kind: PieceKind, size: Pick<BlocksOptions, 'width' | 'height'>): Piece[];
  readonly softDropPoints: number;
  hardDropPoints(rows: number): number;
  points(clear: Clear, level: number): number;
  attack(clear: Clear, table?: AttackTable): number;
}

const classic: RuleSet = {
  name: 'classic',
  previews: 1,
  hold: false,
  turns: [1, 3],
  bonuses: false,
  lockDelay: null,
  lockOut: false,
  entries: (kind, { width, height }) => [centred(kind, width, height - (kind === 'I' ? 1 : 2))],
  softDropPoints: 0,
  hardDropPoints: (rows) => Math.floor(rows / 5),
  points: ({ lines }) => 1 + 10 * lines,
  attack: () => 0,
};

const modern: RuleSet = {
  name: 'modern',
  previews: 5,
  hold: true,
  turns: [1, 3, 2],
  bonuses: true,
  lockDelay: 500,
  lockOut: true,
  entries: (kind, { width, height }) => [centred(kind, width, height - 1), centred(kind, width, height)],
  softDropPoints: 1,
  hardDropPoints: (rows) => 2 * rows,
  points: modernPoints,
  attack: modernAttack,
};

export interface ModeRules extends RuleSet {
  readonly players: 1 | 2;
  /** The game ends when the clock reaches this. */
  readonly timeLimit: number;
  /** The levels gained since the start. Asked whenever a piece locks. */
  levelsGained(progress: { readonly pieces: number; readonly lines: number; readonly time: number }): number;
  /** Microseconds, so that fast levels stay whole numbers. */
  rowTime(level: number, options: BlocksOptions): number;
}

const MINUTE = 60_000;
/** A thousand hours. It keeps every time, even in microseconds, an exact integer. */
const LONGEST_GAME = 60_000 * MINUTE;

/** (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, written out because engines round powers differently. */
const MODERN_ROW_TIMES = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153, 11439, 7059, 4264,
  2520, 1457,
];
/** Twenty rows in a sixtieth of a second. */
const FASTEST_ROW_TIME = 833;

const steady: ModeRules = {
  ...modern,
  players: 1,
  timeLimit: LONGEST_GAME,
  levelsGained: () => 0,
  rowTime: (level) => (level === 0 ? LONGEST_GAME * MICROSECONDS : (MODERN_ROW_TIMES[level - 1] ?? FASTEST_ROW_TIME)),
};

const extreme: ModeRules = {
  ...classic,
  players: 1,
  timeLimit: LONGEST_GAME,
  levelsGained: ({ pieces }) => Math.floor(pieces / 5),
  rowTime: (level, { fall }) => Math.ceil((fall * MICROSECONDS * 10) / (9 + level)),
};

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  easy: { ...extreme, rowTime: (_, { fall }) => fall * MICROSECONDS },
  extreme,
  duel: { ...extreme, players: 2 },
  marathon: { ...steady, levelsGained: ({ lines }) => Math.floor(lines / 10) },
  sprint: steady,
  ultra: { ...steady, timeLimit: 2 * MINUTE },
  dig: steady,
  // Longer than anyone lasts, and short enough for its record to sync.
  survival: { ...steady, timeLimit: 60 * MINUTE },
  practice: steady,
  versus: { ...steady, players: 2, levelsGained: ({ time }) => Math.min(Math.floor(time / MINUTE), 9) },
};
