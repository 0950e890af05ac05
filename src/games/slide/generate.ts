import type { Generator } from '../../core/game.ts';
import { formatBoard } from './notation.ts';
import { problems } from './problems.ts';
import { scramble } from './scramble.ts';

export const generate: Generator = async ({ seed, size = { width: 4, height: 4 }, par }) => {
  if (par) throw problems.parNotFound({ ...size, ...par });
  return { puzzle: formatBoard(scramble(size.width, size.height, seed)) };
};
