import { randomBytes } from 'node:crypto';
import type { GenerateRequest } from '../core/game.ts';
import { excerpt } from '../core/problem.ts';
import { printAnswer } from './draw.ts';
import { chooseGame } from './inputs.ts';
import { problems } from './problems.ts';
import { print, printJson } from './terminal.ts';
import { UsageError, wholeNumber } from './usage.ts';

const MAX_COUNT = 100_000;

interface GenerateFlags {
  readonly seed?: string;
  readonly count?: string;
  readonly size?: string;
  readonly par?: string;
  readonly json?: boolean;
}

function parseSize(text: string): GenerateRequest['size'] {
  const [, width, height] = /^(\d{1,4})[x×*](\d{1,4})$/i.exec(text) ?? [];
  if (!width) throw new UsageError(problems.badForm({ flag: '--size', value: excerpt(text), example: '4x4' }));
  return { width: Number(width), height: Number(height) };
}

function parsePar(text: string): GenerateRequest['par'] {
  const [, min, max = min] = /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(text) ?? [];
  if (Number(min) <= Number(max)) return { min: Number(min), max: Number(max) };
  throw new UsageError(problems.badForm({ flag: '--par', value: excerpt(text), example: '20-30' }));
}

export async function generate(gameId: string, flags: GenerateFlags): Promise<void> {
  const game = chooseGame(gameId, 'generator');
  const count = wholeNumber('--count', flags.count ?? '1', 1, MAX_COUNT);
  const size = flags.size === undefined ? undefined : parseSize(flags.size);
  const wanted = flags.par === undefined ? undefined : parsePar(flags.par);
  const firstSeed = flags.seed ?? randomBytes(4).toString('hex');
  const generator = await game.generator();

  for (let number = 1; number <= count; number++) {
    // Each puzzle has a seed of its own, which makes it again without those before it.
    const seed = number === 1 ? firstSeed : `${firstSeed}/${number}`;
    const { puzzle, par } = await generator({ seed, size, par: wanted });
    if (flags.json) printJson({ puzzle, par, seed });
    // A pipe or a file gets only the text, ready for `solve --file`.
    else if (!process.stdout.isTTY) print(puzzle);
    else {
      const [en, zh] = par === undefined ? ['', ''] : [`, par ${par}`, `，最少 ${par} 步`];
      printAnswer(undefined, puzzle, { en: `Seed ${seed}${en}`, zh: `种子 ${seed}${zh}` }, puzzle);
    }
  }
}
