/** What play remembers beyond where its units are. Immutable. A scene's goes by the units' ids, and a board's by rank. */
export interface Memory {
  /** The way that the level itself faces. */
  readonly facing: number;
  /** Whether the last input was a wait. */
  readonly isIdle: boolean;
  /** The kind that each transformed unit first was. */
  readonly origins: ReadonlyMap<number, number>;
  /** The unit that each follower last turned to. */
  readonly quarries: ReadonlyMap<number, number>;
}

const DOWN = 3;

export const BLANK_MEMORY: Memory = { facing: DOWN, isIdle: false, origins: new Map(), quarries: new Map() };

/** Whether a memory speaks of any unit. */
export const hasNotes = ({ origins, quarries }: Memory): boolean => origins.size + quarries.size > 0;

/** The same memory under other numbers for its units. Those that have none are forgotten. */
export function renumbered(memory: Memory, numberOf: (unit: number) => number | undefined): Memory {
  if (!hasNotes(memory)) return memory;
  const moved = (notes: ReadonlyMap<number, number>, translate: typeof numberOf): Map<number, number> => {
    const pairs = [...notes].flatMap(([unit, note]) => {
      const [key, value] = [numberOf(unit), translate(note)];
      return key === undefined || value === undefined ? [] : [[key, value] as const];
    });
    return new Map(pairs.sort(([a], [b]) => a - b));
  };
  return { ...memory, origins: moved(memory.origins, (kind) => kind), quarries: moved(memory.quarries, numberOf) };
}

/** Equal for two memories that `renumbered` gave, exactly when they hold the same. */
export const keyOfMemory = ({ facing, isIdle, origins, quarries }: Memory): string =>
  `${facing} ${isIdle} ${[...origins]} ${[...quarries]}`;
