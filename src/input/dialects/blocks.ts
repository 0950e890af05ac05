import { parseRecord } from '../../core/parse-record.ts';
import { attempt, Problem } from '../../core/problem.ts';
import { type Album, albumOf, albumOfPlay } from '../../games/blocks/album.ts';
import { readFumen } from '../../games/blocks/fumen.ts';
import { formatSetup, isFumen, readSetup, setupAt } from '../../games/blocks/setup.ts';
import type { Dialect } from '../dialect.ts';
import type { Puzzle, Reading } from '../entry.ts';

/** A row of a field, perhaps with a queue after it, or the height that solution-finder writes above the rows. */
const ROW = /^\s*([.#_xgijlostz]{8,12}(\?.*)?|\d\d?)\s*$/i;

const firstPageOf = (album: Album): Puzzle => ({ puzzle: formatSetup(setupAt(album.stretch(1, 1)[0])), album });

/** A record is an input for each of its players. */
function readRecord(data: object): Reading[] | undefined {
  if (!('logs' in data && 'game' in data && data.game === 'blocks')) return undefined;
  const record = attempt(() => parseRecord(data));
  if (record instanceof Problem) return [{ problem: record }];
  return record.logs.map((_, player) => {
    const album = attempt(() => albumOfPlay(record, player));
    return album instanceof Problem ? { problem: album } : firstPageOf(album);
  });
}

export const dialect: Dialect = {
  game: 'blocks',
  read: (text) => (isFumen(text) ? firstPageOf(albumOf(readFumen(text))) : { puzzle: formatSetup(readSetup(text)) }),
  readJson: readRecord,
  isRow: (line) => ROW.test(line),
  isWhole: () => false,
};
