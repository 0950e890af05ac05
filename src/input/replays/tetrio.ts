import { excerpt } from '../../core/problem.ts';
import { MODERN_HEIGHT, MODERN_WIDTH } from '../../games/blocks/options.ts';
import { centred, type PieceKind } from '../../games/blocks/pieces.ts';
import { problems } from './problems.ts';
import { type Replayed, type SiteRules, Table } from './table.ts';
import { type Options, readTetrioFile, type TetrioGame } from './tetrio-file.ts';
import { TetrioPlayer } from './tetrio-player.ts';

const site = 'TETR.IO';
const FRAMES_A_SECOND = 60;
const MODULUS = 2 ** 31 - 1;
const NAMES: ReadonlyMap<string, string> = new Map([
  ['40l', '40 Lines'],
  ['blitz', 'Blitz'],
]);

function rulesOf({ seed, no_szo, kickset }: Options): SiteRules {
  // Park and Miller's generator.
  let state = seed % MODULUS;
  if (state <= 0) state += MODULUS - 1;
  let isFirst = no_szo;
  return {
    kicks: kickset === 'SRS' ? 'srs' : 'srs+',
    nextBag() {
      const bag: PieceKind[] = ['Z', 'L', 'O', 'S', 'I', 'J', 'T'];
      for (let last = bag.length - 1; last > 0; last--) {
        state = (16807 * state) % MODULUS;
        const other = Math.floor(((state - 1) / (MODULUS - 1)) * (last + 1));
        [bag[last], bag[other]] = [bag[other], bag[last]];
      }
      const first = isFirst ? bag.findIndex((kind) => !'SZO'.includes(kind)) : 0;
      isFirst = false;
      return [...bag.slice(first), ...bag.slice(0, first)];
    },
    entry: (kind) => centred(kind, MODERN_WIDTH, MODERN_HEIGHT + 1),
  };
}

function levelAfter(lines: number, { startinglevel, levelspeed, levelstatic, levelstaticspeed }: Options): number {
  let level = startinglevel;
  const needed = (): number => Math.max(1, levelstatic ? levelstaticspeed : Math.ceil(level * levelspeed * 5));
  for (let left = lines; left >= needed(); level++) left -= needed();
  return level;
}

function gravityAt(frame: number, lines: number, options: Options): number {
  const { levels, g, gincrease, gmargin, gbase, gspeed } = options;
  if (!levels) return g + (Math.max(0, frame - gmargin) * gincrease) / FRAMES_A_SECOND;
  const gained = levelAfter(lines, options) - 1;
  return 1 / FRAMES_A_SECOND / Math.max(1e-9, gbase - gained * gspeed) ** gained;
}

/** Plays the key presses, until as many pieces have locked as the file states. */
function playTetrio({ options, keys, frames, pieces }: TetrioGame): Table {
  const table = new Table(rulesOf(options));
  const player = new TetrioPlayer(table, options);
  let next = 0;
  for (let frame = 0; frame <= frames; frame++) {
    player.gravity = gravityAt(frame, table.lines, options);
    let passed = 0;
    for (let isOver = false; !isOver; ) {
      const key = keys[next]?.frame <= frame ? keys[next++] : undefined;
      const until = Math.max(passed, key?.subframe ?? 1);
      table.time = ((frame + until) * 1000) / FRAMES_A_SECOND;
      if (until > passed) player.pass(until - passed);
      if (table.pieces >= pieces) return table;
      if (key?.isDown) player.press(key);
      else if (key) player.release(key);
      if (table.pieces >= pieces) return table;
      [passed, isOver] = [until, !key];
    }
  }
  return table;
}

export function replayTetrio(data: unknown): Replayed {
  const game = readTetrioFile(data);
  const table = playTetrio(game);
  if (table.lines !== game.lines || table.pieces !== game.pieces) throw problems.diverges({ site });
  return {
    site,
    title: `${site} ${NAMES.get(game.mode) ?? 'Custom'} · ${excerpt(game.player)}`,
    startedAt: Math.max(0, Math.round(game.endedAt - table.time)),
    like: game.mode === '40l' ? 'sprint' : 'ultra',
    table,
  };
}
