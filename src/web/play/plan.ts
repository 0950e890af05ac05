/** A known way to win, as single steps counted from the start of the puzzle. */
export interface Plan {
  readonly steps: readonly string[];
  /** What is left of it is proved shortest once this many steps are made. */
  readonly optimalFrom?: number;
}

export function sharedLength(one: readonly string[], other: readonly string[]): number {
  const difference = one.findIndex((step, index) => step !== other[index]);
  return difference < 0 ? one.length : difference;
}

/** Whether someone who made the steps `played` can still follow the plan. */
export const isOnPlan = (plan: Plan, played: readonly string[]): boolean =>
  played.length < plan.steps.length && sharedLength(played, plan.steps) === played.length;
