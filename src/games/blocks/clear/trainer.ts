import { Random } from '../../../core/random.ts';
import { type Field, formatField, withCells, withoutFullRows } from '../field.ts';
import type { KickSet } from '../kicks.ts';
import { MODERN_WIDTH } from '../options.ts';
import { PIECE_KINDS } from '../pieces.ts';
import type { PracticeSetup } from '../setup.ts';
import { ClearFinder } from './finder.ts';
import { USUAL_LINES } from './lines.ts';

/**
 * A position that `pieces` more will clear, all of them in sight: the end of a four-line clear from real bags. The
 * piece that it leaves over may be any of them.
 */
export function dealClear(seed: string, pieces: number, kicks: KickSet): PracticeSetup {
  const random = Random.fromSeed(seed);
  const empty: Field = { width: MODERN_WIDTH, rows: [] };
  const finder = new ClearFinder(empty, USUAL_LINES, { kicks, turns: [1, 3] }, 'always', () => {});
  for (;;) {
    const queue = [...random.shuffled(PIECE_KINDS), ...random.shuffled(PIECE_KINDS)].slice(0, finder.pieces + 1);
    const way = finder.find(queue.join(''));
    if (!way) continue;
    let field = empty;
    for (const { kind, cells } of finder.stepsOf(way).slice(0, -pieces)) {
      field = withoutFullRows(withCells(field, cells, kind));
      queue.splice(queue.indexOf(kind), 1);
    }
    // Two lines may have cleared everything on the way.
    if (field.rows.length > 0) return { field: formatField(field), hold: queue[0], queue: queue.slice(1).join('') };
  }
}
