import type { Measurable, Rating, Scale } from '../src/core/difficulty.ts';
import { scale as klotskiScale } from '../src/games/klotski/difficulty.ts';
import { levels as klotskiLevels } from '../src/games/klotski/levels.ts';
import { scale as slideScale } from '../src/games/slide/difficulty.ts';
import { levels as slideLevels } from '../src/games/slide/levels.ts';
import { scale as wordsScale } from '../src/games/words/difficulty.ts';
import { levels as wordsLevels } from '../src/games/words/levels/index.ts';

export interface RatedLevel extends Measurable, Rating {
  readonly slug: string;
  readonly par: number;
}

/** Each puzzle's built-in levels and their scale, by the game's id. */
export const ladders: Readonly<Record<string, { readonly scale: Scale; readonly levels: readonly RatedLevel[] }>> = {
  klotski: { scale: klotskiScale, levels: klotskiLevels },
  slide: { scale: slideScale, levels: slideLevels },
  words: { scale: wordsScale, levels: wordsLevels },
};
