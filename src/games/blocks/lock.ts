import { dealNext } from './deal.ts';
import { countHoles, dropDistance, fullRows, withoutFullRows, withPiece } from './field.ts';
import { finesseFaults } from './finesse.ts';
import { raiseIncoming, sendAttack } from './garbage.ts';
import { cellsOf, lowestRow } from './pieces.ts';
import { isEndlessDig, queuePracticeAttack, raiseBuried, rowsDug } from './rubble.ts';
import { type Clear, isHardClear, surgeOf } from './scoring.ts';
import { type BlocksEvent, type BlocksState, end, type LiveState, rulesOf, topOut } from './state.ts';
import { descend } from './steer.ts';
import { checkpoint } from './undo.ts';

/** Where an endless Dig stops, so that its record stays small enough to sync. */
const MOST_DIG_PIECES = 10_000;

/** Writes the piece into the field, clears rows, scores, and settles garbage. */
function place(state: LiveState, events: BlocksEvent[]): BlocksState {
  const { piece, totals, options, time } = state;
  const rules = rulesOf(state);
  const painted = withPiece(state.field, piece);
  const rows = fullRows(painted);
  const field = withoutFullRows(painted);
  const isHard = rules.bonuses && isHardClear(rows.length, piece.spin);
  const clear: Clear = {
    lines: rows.length,
    spin: piece.spin,
    combo: state.streak,
    backToBack: isHard && state.chain > 0,
    perfect: rules.bonuses && field.rows.length === 0,
  };
  const points = rules.points(clear, totals.level);
  const chain = isHard ? state.chain + 1 : clear.lines > 0 ? 0 : state.chain;
  const surge = options.surge && chain === 0 ? surgeOf(state.chain) : 0;
  const attack = rules.attack(clear, options.attack) + surge;
  const faults = finesseFaults(state);
  const lines = totals.lines + clear.lines;
  const pieces = totals.pieces + 1;
  const level = options.level + rules.levelsGained({ pieces, lines, time });

  const holes = Math.max(countHoles(field) - countHoles(state.field), 0);
  events.push({ type: 'locked', kind: piece.kind, cells: cellsOf(piece), spin: piece.spin, holes, faults });
  if (clear.lines > 0) events.push({ type: 'cleared', kind: piece.kind, rows, points, surge, ...clear });
  if (level > totals.level) events.push({ type: 'levelUp', level });

  const placed: BlocksState = {
    ...state,
    field,
    streak: rules.bonuses && clear.lines > 0 ? state.streak + 1 : 0,
    chain,
    totals: {
      score: totals.score + points,
      lines,
      pieces,
      attack: totals.attack + attack,
      level,
      faults: totals.faults + faults,
    },
    // With no lock delay, a soft drop that stayed held would bury the next pieces too.
    softDropAt: rules.lockDelay === null ? null : state.softDropAt,
  };
  const settled = clear.lines > 0 ? sendAttack(placed, attack, events) : raiseIncoming(placed, events);
  return queuePracticeAttack(raiseBuried(settled, events), events);
}

/** The lines that count towards the goal: in Dig, only those of garbage. */
export const linesDone = (state: BlocksState): number =>
  state.options.mode === 'dig' ? rowsDug(state) : state.totals.lines;

function hasMetGoal(state: BlocksState): boolean {
  const { options, totals } = state;
  if (isEndlessDig(options)) return totals.pieces === MOST_DIG_PIECES;
  return (options.lines > 0 && linesDone(state) >= options.lines) || totals.pieces === options.pieces;
}

function lock(state: LiveState, events: BlocksEvent[]): BlocksState {
  const placed = checkpoint(place(state, events));
  if (placed.options.faultless && placed.totals.faults > 0) return end(placed, 'fault', events);
  if (hasMetGoal(placed)) return end(placed, 'goal', events);
  const isOut = rulesOf(state).lockOut && lowestRow(state.piece) >= state.options.height;
  return isOut ? topOut(placed, 'lockOut', events) : dealNext(placed, events);
}

/** A lock that the player did not time, so a hard drop meant for this piece must not waste the next. */
export const lockByItself = (state: LiveState, events: BlocksEvent[]): BlocksState =>
  lock({ ...state, hardDropFrom: state.time + Math.ceil(state.options.dropGuard) }, events);

export function hardDrop(state: LiveState, events: BlocksEvent[]): BlocksState {
  if (state.time < state.hardDropFrom) return state;
  const rows = dropDistance(state.field, state.piece);
  const landed = descend(state, rows, rulesOf(state).hardDropPoints(rows), state.piece.fallAt);
  events.push({ type: 'hardDropped', kind: landed.piece.kind, cells: cellsOf(landed.piece), rows });
  return lock(landed, events);
}
