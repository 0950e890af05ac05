import type { Generator } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import { checkSize } from './board.ts';
import { formatBoard } from './notation.ts';
import { problems } from './problems.ts';
import { scramble } from './scramble.ts';

/** With no par wanted, every solvable board is equally likely and none is solved. A par that is given is proved. */
export const generate: Generator = async ({ seed, size = { width: 4, height: 4 }, par }) => {
  checkSize(size);
  if (!par) return { puzzle: formatBoard(scramble(size.width, size.height, seed)) };
  const { min, max } = par;
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max || max < 1) throw problems.badPar(par);

  const { dealWithPar } = await import('./solve/par.ts');
  const dealt = dealWithPar(size, Math.max(min, 1), max, Random.fromSeed(seed));
  if (!dealt) throw problems.parNotFound({ ...size, min, max });
  return { puzzle: formatBoard(dealt.board), par: dealt.par };
};
