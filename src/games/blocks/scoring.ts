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

const POINTS: ByLines = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_FOUR_POINTS = 3200;
const COMBO_POINTS = 50;

const ATTACK: ByLines = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK = 10;

export const isHardClear = (lines: number, spin: Spin): boolean => lines === 4 || (lines > 0 && spin !== 'none');

export function modernPoints({ lines, spin, combo, backToBack, perfect }: Clear, level: number): number {
  let points = POINTS[spin][lines];
  if (backToBack) points += points / 2;
  if (lines > 0) points += COMBO_POINTS * combo;
  if (perfect) points += backToBack && lines === 4 ? PERFECT_BACK_TO_BACK_FOUR_POINTS : PERFECT_POINTS[lines];
  return points * Math.max(level, 1);
}

export function modernAttack({ lines, spin, combo, backToBack, perfect }: Clear): number {
  if (lines === 0) return 0;
  const comboAttack = COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)];
  return ATTACK[spin][lines] + comboAttack + (backToBack ? 1 : 0) + (perfect ? PERFECT_ATTACK : 0);
}
