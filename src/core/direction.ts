export type Direction = 'U' | 'D' | 'L' | 'R';

export const DIRECTIONS: readonly Direction[] = ['U', 'D', 'L', 'R'];

/** Screen axes: x grows to the right and y downwards. */
export const OFFSETS: Readonly<Record<Direction, { readonly x: number; readonly y: number }>> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

export const isDirection = (letter: string): letter is Direction => Object.hasOwn(OFFSETS, letter);
