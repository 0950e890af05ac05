import type { Setup, Step } from '../../../core/game.ts';
import type { PlayRecord } from '../../../core/record.ts';
import { applyTimedEntry } from '../../../core/replay.ts';
import { nextDeadline } from '../clock.ts';
import { formatField } from '../field.ts';
import { aimOf } from '../options.ts';
import { blocks } from '../rules.ts';
import { type BlocksEvent, type BlocksState, isLive, type LiveState, type Locked, rulesOf } from '../state.ts';
import { bestLine } from './best-line.ts';
import { type Choice, choose } from './choose.ts';
import { TEACHER } from './strengths.ts';

/** One piece of a recorded game. */
export interface PlayedPiece {
  /** The game as the piece entered, less its undo history. */
  readonly before: LiveState;
  /** How many entries of the log came before that. */
  readonly entriesBefore: number;
  readonly locked: Locked;
  readonly lockedAt: number;
}

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Rating {
  readonly grade: Grade;
  /** How much worse the bot thinks it than its own choice; 1 is about a hole. An estimate, never a proof. */
  readonly loss: number;
  readonly best: Choice;
  /** Holes made. */
  readonly holes: number;
  /** Finesse faults. */
  readonly faults: number;
}

/** About what one covered cell costs a stack, in the units of the weights. */
const ONE_HOLE = 500;
const MOST_LOSS = 10;
/** Narrower than the bot's, since a rating takes three searches and a game has hundreds of pieces. */
const REVIEWER = { ...TEACHER, depth: 4, work: 6000 };

function gradeOf(loss: number): Grade {
  if (loss === 0) return 'best';
  if (loss < 0.5) return 'good';
  if (loss < 1) return 'inaccuracy';
  return loss < 2 ? 'mistake' : 'blunder';
}

type LoggedStep = Step<BlocksState, BlocksEvent> & { readonly entries: number };

/** Replays a log in steps so short that at most one piece locks in each. */
function* stepsOf(start: BlocksState, log: PlayRecord['logs'][number]): Generator<LoggedStep> {
  let state = start;
  for (const [index, entry] of log.entries()) {
    for (let isWaiting = true; isWaiting; ) {
      const deadline = nextDeadline(state);
      isWaiting = deadline <= entry[0];
      const step = isWaiting ? blocks.advance(state, deadline) : applyTimedEntry(blocks, state, entry);
      state = step.state;
      yield { ...step, entries: isWaiting ? index : index + 1 };
    }
  }
}

/** After these, the piece in play has a new field before it. */
const BEGINS_PIECE: readonly BlocksEvent['type'][] = ['locked', 'garbageRose', 'undone', 'redone'];

/** Every piece that a player locked, in order, including any that were then undone. Quick: it does not search. */
export function playedPieces(record: PlayRecord, player = 0): PlayedPiece[] {
  const pieces: PlayedPiece[] = [];
  let before = blocks.start(record);
  let entriesBefore = 0;
  for (const { state, events, entries } of stepsOf(before, record.logs[player])) {
    for (const event of events) {
      if (event.type === 'locked' && isLive(before)) {
        pieces.push({ before: { ...before, history: null }, entriesBefore, locked: event, lockedAt: state.time });
      }
      if (BEGINS_PIECE.includes(event.type)) [before, entriesBefore] = [state, entries];
    }
  }
  return pieces;
}

export const isSound = ({ grade }: Rating): boolean => grade === 'best' || grade === 'good';

export const bestPlacement = (before: LiveState): Choice => choose(before, REVIEWER);

/** What a player saw as a piece entered, to be served again as a Practice. The classic rules have no Practice. */
export function practiceOf(before: LiveState): Pick<Setup, 'puzzle' | 'options'> | undefined {
  const { name, previews } = rulesOf(before);
  if (name !== 'modern') return undefined;
  const { field, piece, hold, options } = before;
  const queue = [piece.kind, ...before.queue.slice(0, previews)].join('');
  return {
    puzzle: 'mistake',
    options: { mode: aimOf(options), field: formatField(field), queue, ...(hold && { hold }) },
  };
}

/** Sets a placement against the bot's choice, under any rules and on any board. */
export function ratePlacement({ before, locked }: Pick<PlayedPiece, 'before' | 'locked'>): Rating {
  const best = bestPlacement(before);
  // Each is searched alone, so that both get the same attention.
  const shortfall = bestLine(before, REVIEWER, [best]).value - bestLine(before, REVIEWER, [locked]).value;
  const loss = Math.min(Math.max(shortfall / ONE_HOLE, 0), MOST_LOSS);
  return { grade: gradeOf(loss), loss, best, holes: locked.holes, faults: locked.faults };
}
