import type { Spin } from './turn.ts';

/** What a locked piece did. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** 0 for the first clear of a run of clearing pieces. */
  readonly combo: number;
  /** A hard clear that follows another. */
  readonly backToBack: boolean;
  /** It left the field empty. */
  readonly perfect: boolean;
}

type ByLines = Readonly<Record<Spin, readonly number[]>>;

const POINTS: ByLines = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 800, 1600],
  full: [400, 800, 1200, 1600, 2600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_FOUR_POINTS = 3200;
const COMBO_POINTS = 50;

const ATTACK: ByLines = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6, 10] };

export const ATTACK_TABLES = ['standard', 'jstris', 'tetrio'] as const;
export type AttackTable = (typeof ATTACK_TABLES)[number];

interface Bonuses {
  /** What a clear that is worth `rows` by itself sends in a combo. */
  inCombo(rows: number, combo: number): number;
  readonly perfect: number;
}

const adding =
  (extra: readonly number[]): Bonuses['inCombo'] =>
  (rows, combo) =>
    rows + extra[Math.min(combo, extra.length - 1)];

/** From 2 on, the combos at which ln(1 + 1.25 combo) reaches each whole number. Engines round logarithms differently. */
const LOGARITHM_STEPS = [2, 6, 16, 43, 118];

const multiplying: Bonuses['inCombo'] = (rows, combo) =>
  rows > 0 ? Math.floor((rows * (4 + combo)) / 4) : LOGARITHM_STEPS.findLastIndex((step) => step <= combo) + 1;

const BONUSES: Readonly<Record<AttackTable, Bonuses>> = {
  standard: { inCombo: adding([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]), perfect: 10 },
  jstris: { inCombo: adding([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]), perfect: 10 },
  tetrio: { inCombo: multiplying, perfect: 5 },
};

const SHORTEST_SURGE = 4;

/** The rows that a `chain` of hard clears sends as it breaks: one for each back-to-back, if there were enough. */
export const surgeOf = (chain: number): number => (chain > SHORTEST_SURGE ? chain - 1 : 0);

export const isHardClear = (lines: number, spin: Spin): boolean => lines === 4 || (lines > 0 && spin !== 'none');

export function modernPoints({ lines, spin, combo, backToBack, perfect }: Clear, level: number): number {
  let points = POINTS[spin][lines];
  if (backToBack) points += points / 2;
  if (lines > 0) points += COMBO_POINTS * combo;
  if (perfect) points += backToBack && lines === 4 ? PERFECT_BACK_TO_BACK_FOUR_POINTS : PERFECT_POINTS[lines];
  return points * Math.max(level, 1);
}

export function modernAttack(
  { lines, spin, combo, backToBack, perfect }: Clear,
  table: AttackTable = 'standard',
): number {
  if (lines === 0) return 0;
  const bonuses = BONUSES[table];
  return bonuses.inCombo(ATTACK[spin][lines] + (backToBack ? 1 : 0), combo) + (perfect ? bonuses.perfect : 0);
}
