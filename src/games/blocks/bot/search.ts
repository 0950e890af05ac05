import { fullRows, withCells, withoutFullRows } from '../field.ts';
import { incomingRows } from '../garbage.ts';
import type { ModeRules } from '../modes.ts';
import { byKind, type Cell, lowestRow, type PieceKind, shifted } from '../pieces.ts';
import { isHardClear } from '../scoring.ts';
import { type LiveState, rulesOf } from '../state.ts';
import type { Spin } from '../turn.ts';
import { Beam } from './beam.ts';
import { type Bitboard, MAX_STACK, stackHeight, toBitboard } from './bitboard.ts';
import { Evaluator } from './evaluate.ts';
import { PlacementFinder, spinOf } from './placements.ts';
import type { Weights } from './weights.ts';
import { baseRow, flawsOutside } from './window.ts';

/** A piece locked somewhere. */
export interface Landing {
  readonly kind: PieceKind;
  readonly cells: readonly Cell[];
  readonly spin: Spin;
}

export interface Effort {
  /** How many pieces a line of play has, if that many are on show. */
  readonly depth: number;
  /** How many lines of play are kept after each piece. */
  readonly width: number;
}

/** The end of a line of play. */
interface Line {
  /** Which of the first landings it began with. */
  readonly first: number;
  readonly board: Bitboard;
  /** The earliest piece not yet played. Hold lets a line play the one after it instead. */
  readonly spare: PieceKind | undefined;
  readonly streak: number;
  readonly backToBack: boolean;
  readonly incoming: number;
  /** The worth of the clears on the way. */
  readonly earned: number;
  readonly value: number;
}

/** What a line loses for each piece that it does not live to place. */
const TOP_OUT = 20_000;
/** What it loses for each flaw that its bitboard does not show. */
const OUT_OF_SIGHT = 500;

/** A beam search from one state. It sees only what a player does: the field, the meter, the hold and the previews. */
export class Search {
  readonly #state: LiveState;
  readonly #rules: ModeRules;
  readonly #weights: Weights;
  readonly #base: number;
  readonly #safeRows: number;
  readonly #evaluator: Evaluator;
  readonly #finders: Readonly<Record<PieceKind, PlacementFinder>>;
  /** The held piece if there is one, the piece in play, and the previews. */
  readonly #pieces: readonly PieceKind[];

  constructor(state: LiveState, weights: Weights) {
    const { options, field, hold, piece, queue } = state;
    const rules = rulesOf(state);
    this.#state = state;
    this.#rules = rules;
    this.#weights = weights;
    this.#base = baseRow(field);
    this.#safeRows = (options.height >> 1) - this.#base;
    this.#evaluator = new Evaluator(weights, field.width);
    this.#pieces = [...(hold ? [hold] : []), piece.kind, ...queue.slice(0, rules.previews)];
    this.#finders = byKind((kind) => {
      const entries = rules.entries(kind, options);
      const lowered = entries.map((entry) => shifted(entry, 0, -Math.max(this.#base, lowestRow(entry) - MAX_STACK)));
      return new PlacementFinder(lowered, { kicks: options.kicks, turns: rules.turns });
    });
  }

  /** The index of the landing that begins the best line, and that line's value. `bias` is added to each one's worth. */
  best(landings: readonly Landing[], { depth, width }: Effort, bias = () => 0): { first: number; value: number } {
    let beam = new Beam<Line>(width);
    for (const [first, landing] of landings.entries()) beam.offer(this.#begin(first, landing, bias()));
    let unplaced = Math.min(depth, this.#pieces.length) - 1;
    for (let next = 2; unplaced > 0; next++, unplaced--) {
      const longer = this.#extend(beam.items, this.#pieces[next], width);
      if (longer.items.length === 0) break;
      beam = longer;
    }
    const { first, value } = beam.items.reduce((best, line) => (line.value > best.value ? line : best));
    return { first, value: value - TOP_OUT * unplaced };
  }

  /** The first piece is placed on the field itself, so that it is exact at any size. */
  #begin(first: number, { kind, cells, spin }: Landing, bias: number): Line {
    const { field, streak, chain, options } = this.#state;
    const painted = withCells(field, cells, kind);
    const after = withoutFullRows(painted);
    const board = toBitboard(after, this.#base);
    const isOut = this.#rules.lockOut && cells.every(([, y]) => y >= options.height);
    const earned = bias - OUT_OF_SIGHT * flawsOutside(after, this.#base) - (isOut ? TOP_OUT * this.#pieces.length : 0);
    const [one, other] = this.#pieces;
    const incoming = incomingRows(this.#state);
    const start = { first, board, spare: one, streak, backToBack: chain > 0, incoming, earned, value: 0 };
    return this.#after(start, board, kind, fullRows(painted).length, spin, kind === one ? other : one);
  }

  #extend(lines: readonly Line[], next: PieceKind | undefined, width: number): Beam<Line> {
    const beam = new Beam<Line>(width);
    const seen = new Set<number>();
    const board = new Int32Array(this.#state.field.width);
    const play = (line: Line, kind: PieceKind, spare: PieceKind | undefined): void => {
      const finder = this.#finders[kind];
      const placements = finder.find(line.board);
      for (let index = 0; index < placements; index++) {
        const cleared = finder.place(line.board, finder.found[index], board);
        const longer = this.#after(line, board, kind, cleared, spinOf(finder.found[index]), spare);
        if (longer.value <= beam.threshold || stackHeight(board) > MAX_STACK) continue;
        // The same pieces in another order often make the same line.
        const hash = board.reduce((sum, column) => (Math.imul(sum, 0x9e37_79b1) + column) | 0, longer.value);
        if (seen.has(hash)) continue;
        seen.add(hash);
        beam.offer({ ...longer, board: board.slice() });
      }
    };
    // The best go first, so that the threshold rises early.
    for (const line of lines.toSorted((a, b) => b.value - a.value)) {
      if (line.spare) play(line, line.spare, next);
      if (this.#rules.hold && next && next !== line.spare) play(line, next, line.spare);
    }
    return beam;
  }

  #after(line: Line, board: Bitboard, kind: PieceKind, lines: number, spin: Spin, spare: Line['spare']): Line {
    const weights = this.#weights;
    const isHard = isHardClear(lines, spin);
    let { earned, backToBack, incoming } = line;
    if (lines > 0) {
      const perfect = stackHeight(board) === 0;
      const clear = { lines, spin, combo: line.streak, backToBack: isHard && backToBack, perfect };
      const attack = this.#rules.attack(clear, this.#state.options.attack);
      earned += weights.attack * attack + (isHard ? 0 : weights.easyClear + weights.easyLine * lines);
      incoming = Math.max(incoming - attack, 0);
      backToBack = isHard;
    }
    if (kind === 'T' && !isHard) earned += weights.wastedT;
    const kept = spare === 'T' ? weights.spareT : spare === 'I' ? weights.spareI : 0;
    const promise = kept + (backToBack ? weights.backToBack : 0);
    const value = earned + promise + this.#evaluator.score(board, this.#safeRows - incoming);
    const streak = lines > 0 ? line.streak + 1 : 0;
    return { first: line.first, board, spare, streak, backToBack, incoming, earned, value };
  }
}
