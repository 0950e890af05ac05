import type { LogEntry } from '../../core/log.ts';
import {
  dropDistance,
  type Field,
  fits,
  fullRows,
  withGarbage,
  withoutFullRows,
  withPiece,
} from '../../games/blocks/field.ts';
import { putMove, riseMove } from '../../games/blocks/imported.ts';
import type { KickSet } from '../../games/blocks/kicks.ts';
import { type BlocksOptions, MAX_SET_QUEUE, MODERN_WIDTH } from '../../games/blocks/options.ts';
import { type Piece, type PieceKind, shifted, type Turn } from '../../games/blocks/pieces.ts';
import { type Spin, turned } from '../../games/blocks/turn.ts';
import { problems } from './problems.ts';

/** Where one site's game differs from another's, short of time. */
export interface SiteRules {
  readonly kicks: KickSet;
  nextBag(): PieceKind[];
  entry(kind: PieceKind, field: Field): Piece;
}

/** Enough for the previews of the last piece. */
const LOOK_AHEAD = 7;

/** Another site's game as it is played again. Each hold, lock and row of garbage is noted as a move of ours. */
export class Table {
  field: Field = { width: MODERN_WIDTH, rows: [] };
  piece: Piece;
  /** In milliseconds. The reader keeps it. */
  time = 0;
  lines = 0;
  pieces = 0;
  /** Shifts and turns pressed for this piece, or null once it has been soft-dropped. */
  presses: number | null = 0;
  readonly queue: PieceKind[] = [];
  readonly log: LogEntry[] = [];
  readonly #rules: SiteRules;
  #dealt = 0;
  #held: PieceKind | undefined;
  #canHold = true;
  #spin: Spin = 'none';

  constructor(rules: SiteRules) {
    this.#rules = rules;
    this.piece = rules.entry(this.#next(), this.field);
  }

  get kicks(): KickSet {
    return this.#rules.kicks;
  }

  get isResting(): boolean {
    return !fits(this.field, this.piece, 0, -1);
  }

  countPress(): void {
    if (this.presses !== null) this.presses++;
  }

  /** Whether there was room. */
  move(dx: number, dy: number): boolean {
    if (!fits(this.field, this.piece, dx, dy)) return false;
    this.piece = shifted(this.piece, dx, dy);
    this.#spin = 'none';
    return true;
  }

  /** Which of the first `tests` kicks fitted, or nothing. */
  turn(by: Turn, tests = Infinity): number | undefined {
    this.countPress();
    const result = turned(this.field, this.piece, by, this.#rules.kicks);
    if (!result || result.kick >= tests) return undefined;
    [this.piece, this.#spin] = [result.piece, result.spin];
    return result.kick;
  }

  /** Whether it was allowed. */
  hold(): boolean {
    if (!this.#canHold) return false;
    const { kind } = this.piece;
    this.#enter(this.#held ?? this.#next());
    [this.#held, this.#canHold] = [kind, false];
    this.#note('+hold');
    return true;
  }

  /** Drops the piece and locks it. Gives the lines that it cleared. */
  drop(): number {
    const rows = dropDistance(this.field, this.piece);
    if (rows > 0) this.move(0, -rows);
    this.#note(putMove(this.piece, this.#spin, this.presses));
    const placed = withPiece(this.field, this.piece);
    const cleared = fullRows(placed).length;
    this.field = withoutFullRows(placed);
    this.lines += cleared;
    this.pieces++;
    this.#canHold = true;
    this.#enter(this.#next());
    return cleared;
  }

  rise(rows: number, gap: number): void {
    this.field = withGarbage(this.field, Array(rows).fill(gap));
    while (!fits(this.field, this.piece)) this.piece = shifted(this.piece, 0, 1);
    this.#note(riseMove(rows, gap));
  }

  #note(move: string): void {
    this.log.push([Math.round(this.time), move]);
  }

  #next(): PieceKind {
    while (this.queue.length < this.#dealt + LOOK_AHEAD) this.queue.push(...this.#rules.nextBag());
    if (this.queue.length > MAX_SET_QUEUE) throw problems.tooLong({ pieces: MAX_SET_QUEUE - 2 * LOOK_AHEAD });
    return this.queue[this.#dealt++];
  }

  #enter(kind: PieceKind): void {
    this.piece = this.#rules.entry(kind, this.field);
    this.presses = 0;
    this.#spin = 'none';
  }
}

/** A game from another site, played again to its end. */
export interface Replayed {
  readonly site: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** The mode of ours whose aim it shares. */
  readonly like: BlocksOptions['imported'];
  readonly table: Table;
}
