import type { Outcome, Setup, TimedRules } from '../../core/game.ts';
import { excerpt } from '../../core/problem.ts';
import { problems as coreProblems } from '../../core/problems.ts';
import { Random } from '../../core/random.ts';
import { advance } from './clock.ts';
import { dealNext } from './deal.ts';
import { formatField, parseField, withPiece } from './field.ts';
import { parseGarbageMove, queueGarbage } from './garbage.ts';
import { afterHandlingMove } from './handling-move.ts';
import { afterImportedMove } from './imported.ts';
import { isKey, press, release } from './keys.ts';
import { MAX_SET_QUEUE, resolveOptions } from './options.ts';
import { parseQueue } from './pieces.ts';
import { problems } from './problems.ts';
import { firstRubble, isEndlessDig, raiseBuried, rowsDug } from './rubble.ts';
import { type BlocksEvent, type BlocksState, type Ending, end, rulesOf } from './state.ts';
import { checkpoint, travel } from './undo.ts';

const VERSION = 1;

const OUTCOMES: Readonly<Record<Ending, Outcome>> = {
  goal: 'won',
  time: 'won',
  survived: 'won',
  blockOut: 'lost',
  lockOut: 'lost',
  fault: 'lost',
  resigned: 'lost',
};

function start({ puzzle: seed, rules, options: given }: Setup): BlocksState {
  if (rules > VERSION) throw coreProblems.newerVersion();
  const options = resolveOptions(given);
  const empty: BlocksState = {
    options,
    time: 0,
    field: parseField(options.field, options.width),
    queue: parseQueue(options.queue, 0, MAX_SET_QUEUE),
    random: Random.fromSeed(seed).state,
    hold: options.hold ?? null,
    totals: { score: 0, lines: 0, pieces: 0, attack: 0, level: options.level, faults: 0 },
    streak: 0,
    chain: 0,
    piece: null,
    canHold: false,
    directions: [],
    softDropAt: null,
    hardDropFrom: 0,
    incoming: [],
    rubble: firstRubble(seed, options.width),
    primed: [],
    history: options.mode === 'practice' ? { checkpoints: [], at: -1 } : null,
    ending: null,
  };
  return dealNext(checkpoint(raiseBuried(empty, [])), []);
}

function afterMove(state: BlocksState, move: string, events: BlocksEvent[]): BlocksState {
  if (state.ending) throw problems.gameOver();
  const key = move.slice(1);
  if (move[0] === '+' && isKey(key)) return press(state, key, events);
  if (move[0] === '-' && isKey(key)) return release(state, key);
  if (move === 'resign') return end(state, 'resigned', events);
  if (state.history && (move === 'undo' || move === 'redo')) return travel(state, move === 'undo' ? -1 : 1, events);
  if (state.options.mode === 'versus') {
    if (move === 'win') return end(state, 'survived', events);
    const garbage = parseGarbageMove(move);
    if (garbage) return queueGarbage(state, garbage.rows, garbage.gap, events);
  }
  const takesHandling = rulesOf(state).players > 1 || state.options.imported;
  const options = takesHandling && afterHandlingMove(state.options, move);
  if (options) return { ...state, options };
  const imported = afterImportedMove(state, move, events);
  if (imported) return imported;
  throw problems.unknownMove({ move: excerpt(move) });
}

export const blocks: TimedRules<BlocksState, BlocksEvent> = {
  kind: 'timed',
  id: 'blocks',
  version: VERSION,
  start,
  advance,
  apply(state, move) {
    const events: BlocksEvent[] = [];
    return { state: afterMove(state, move, events), events };
  },
  outcome: ({ ending }) => (ending ? OUTCOMES[ending] : 'playing'),
  /** The field, with the piece in play in lower case. */
  position: ({ field, piece }) => formatField(piece ? withPiece(field, piece, piece.kind.toLowerCase()) : field),
  totals: (state) => (isEndlessDig(state.options) ? { ...state.totals, dug: rowsDug(state) } : state.totals),
};
