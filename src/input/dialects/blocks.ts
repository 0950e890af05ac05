import { formatSetup, readSetup } from '../../games/blocks/setup.ts';
import type { Dialect } from '../dialect.ts';

/** A row of a field, perhaps with a queue after it, or the height that solution-finder writes above the rows. */
const ROW = /^\s*([.#_xgijlostz]{8,12}(\?.*)?|\d\d?)\s*$/i;

export const dialect: Dialect = {
  game: 'blocks',
  read: (text) => ({ puzzle: formatSetup(readSetup(text)) }),
  isRow: (line) => ROW.test(line),
  isWhole: () => false,
};
