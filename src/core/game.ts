import type { Bilingual } from './language.ts';
import type { MethodEntry } from './method.ts';
import type { Paper } from './paper.ts';
import type { Problem } from './problem.ts';
import type { Random } from './random.ts';
import type { Solver } from './solver.ts';

/** Every option of a play, with defaults already filled in, so that changing a default changes no replay. */
export type Options = Readonly<Record<string, string | number | boolean>>;

/** All that is needed to rebuild a play's first state. */
export interface Setup {
  /** Strict puzzle text; for a timed game, the seed. */
  readonly puzzle: string;
  /** The version of the rules that the play began under. */
  readonly rules: number;
  readonly options: Options;
}

export type Outcome = 'playing' | 'won' | 'lost';

/** Something that happened in a step. Events drive sound, animation and announcements; they never change state. */
export interface GameEvent {
  readonly type: string;
}

export interface Step<State, Event extends GameEvent = GameEvent> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** Pure and deterministic. States are immutable, moves are text, and bad input throws a `Problem`. */
interface CommonRules<State, Event extends GameEvent> {
  readonly id: string;
  /** The newest version. `start` accepts every version up to it. */
  readonly version: number;
  /** For a game whose puzzles name their own version. A record holds that, so an older app can still open it. */
  versionOf?(puzzle: string): number;
  start(setup: Setup): State;
  apply(state: State, move: string): Step<State, Event>;
  outcome(state: State): Outcome;
  /** The board as one line of text. */
  position(state: State): string;
}

/** A turn-based game. One move is one gesture, which one undo takes back. */
export interface PuzzleRules<State = unknown, Event extends GameEvent = GameEvent> extends CommonRules<State, Event> {
  readonly kind: 'puzzle';
  /** The ways to count a solution's length, the default first. */
  readonly metrics: readonly [string, ...string[]];
  /** Whether a written solution is read only up to its first win. */
  readonly stopsAtWin: boolean;
  /** Text that is equal for two starts exactly when they are the same puzzle, whatever their titles or lettering. */
  identity(start: State): string;
  /** A puzzle's text on one line, for a game in which it holds more than the board, such as a title. */
  normalize?(puzzle: string): string;
  /** Reads a written solution as moves of the default metric (a piece's run, a tile, a turn). */
  parseMoves(text: string): string[];
  formatMoves(moves: readonly string[]): string;
  /** What `move` adds to a solution's length, when it follows `previous`. */
  cost(move: string, previous: string | undefined, metric: string): number;
  /** Cuts a move of `parseMoves` into moves that each count once, where `metric` counts more finely than the default. */
  split?(move: string, metric: string): string[];
  /** Joins moves of `parseMoves` into moves that each count once, where `metric` counts more coarsely than the default. */
  join?(moves: readonly string[], metric: string): string[];
  /** For a game that may be played to any position: the rules by which `goal`, a puzzle's text, is the one that wins. */
  towards?(goal: string): PuzzleRules<State, Event>;
  /** For a game whose moves are written in two ways: the same moves read in the other, and what to say if that wins. */
  otherReading?(moves: readonly string[]): { readonly moves: readonly string[]; readonly note: Problem };
  /** Text that is equal for two states only if they play alike, for a game in which it is cheap to make. */
  stateKey?(state: State): string;
  /** How far the goal looks, to anyone who glances at the board. It shows a race's progress, and gives no move away. */
  apparentDistance?(state: State): number;
}

/** A real-time game. Its moves are key presses and releases, and time moves it too. */
export interface TimedRules<State = unknown, Event extends GameEvent = GameEvent> extends CommonRules<State, Event> {
  readonly kind: 'timed';
  /**
   * Runs the clock up to `time`, in whole milliseconds of unpaused play. The result must not depend on how the
   * interval is cut into calls: that is what makes a play the same at any frame rate.
   */
  advance(state: State, time: number): Step<State, Event>;
  /** The figures of a result, such as score and lines. */
  totals(state: State): Readonly<Record<string, number>>;
}

/** A timed game as a room plays it one on one. Each player has a board, which the other's moves may add to. */
export interface VersusRules<State = unknown, Event extends GameEvent = GameEvent> extends TimedRules<State, Event> {
  /** Those of a host's options that a room may have, and that differ from the usual. Throws a `Problem` for a bad one. */
  houseRules(wanted: Options): Options;
  /** Every option of one of its entry's modes, `mode` among them. */
  optionsOf(mode: string, houseRules: Options): Options;
  /** Whether the last one standing wins. Otherwise the higher figure does, once both are out. */
  isKnockout(options: Options): boolean;
  figure(state: State): number;
  /** The time that a state has reached. It stops with the game. */
  clock(state: State): number;
  /** A player's first move, which brings their own settings. */
  opening(handling: Options): string;
  /** The moves that let go of every key that is held. */
  releases(state: State): string[];
  /** Whether a player may make this move. All others are for the room to enter. */
  isPlayers(move: string, isOpening: boolean): boolean;
  /** The moves that a step makes on the rival's board. Neither player can foresee `secret`. */
  attacks(step: Step<State, Event>, secret: Random): string[];
  /** The moves that end a game as lost, and as won in a knockout. */
  readonly endings: { readonly resign: string; readonly win: string };
}

export type Rules = PuzzleRules | TimedRules;

export interface GenerateRequest {
  /** The same request gives the same puzzle, on any machine. */
  readonly seed: string;
  readonly size?: { readonly width: number; readonly height: number };
  readonly par?: { readonly min: number; readonly max: number };
}

export interface Generated {
  readonly puzzle: string;
  /** The proved fewest moves in the default metric, where known. */
  readonly par?: number;
}

/** Bounded by work, not by a clock. Throws a `Problem` when it cannot meet the request. */
export type Generator = (request: GenerateRequest) => Promise<Generated>;

export interface HomeFacts {
  readonly identity: string;
  readonly options: Options;
  readonly origin: { readonly kind: string };
}

export interface VersusMode {
  readonly id: string;
  readonly name: Bilingual;
  /** What `VersusRules.figure` counts. */
  readonly figure: Bilingual;
}

/** A game under another name and look, with a page of its own at `/ID`. Its plays have the option `edition`. */
export interface Edition {
  readonly id: string;
  readonly name: Bilingual;
}

/** A game's line in the list of games. Its code loads only when it is needed. */
export interface GameEntry {
  readonly id: string;
  readonly name: Bilingual;
  readonly editions?: readonly Edition[];
  /** Whether its levels can be kept and shared as packs. */
  readonly hasPacks?: boolean;
  /** The picture that fills a newcomer's first screen, as `ALBUM/NAME`. Its page fetches it early. */
  readonly firstPicture?: string;
  rules(): Promise<Rules>;
  solver?(): Promise<Solver>;
  /** With one, a hint first names a stage, and only then the move. */
  readonly method?: MethodEntry;
  generator?(): Promise<Generator>;
  paper?(): Promise<Paper>;
  /** The mode that a play belongs to, for a game that has modes. Any other play belongs to its puzzle. */
  homeOf?(play: HomeFacts): string | undefined;
  /** For a timed game that is played one on one. The first mode is the default. */
  readonly versus?: { readonly modes: readonly VersusMode[]; rules(): Promise<VersusRules> };
  /** For a ranked game with options: all of a run's, if they differ from its board's only where a player may choose. */
  standardOptions?(board: Options, run: Options): Promise<Options | undefined>;
}

/** The first state of a puzzle under the newest rules. */
export function startPuzzle<State>(rules: PuzzleRules<State>, puzzle: string): State {
  return rules.start({ puzzle, rules: rules.version, options: {} });
}

/** Throws a `Problem` if a move is illegal. */
export function stateAfter<State>(
  rules: Pick<PuzzleRules<State>, 'apply'>,
  start: State,
  moves: readonly string[],
): State {
  return moves.reduce((state, move) => rules.apply(state, move).state, start);
}

export function lengthOf(rules: PuzzleRules, moves: readonly string[], metric: string): number {
  return moves.reduce((length, move, index) => length + rules.cost(move, moves[index - 1], metric), 0);
}
