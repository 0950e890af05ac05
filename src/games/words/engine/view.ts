import { MAX_EFFORT } from '../limits.ts';
import { problems } from '../problems.ts';
import { type Board, byRank, Piece } from './board.ts';
import { meets } from './conditions.ts';
import { ALL, bits, EMPTY, TEXT, WAIT } from './lexicon.ts';
import type { Rule, Rulebook } from './rulebook.ts';

const FLOAT = bits('FLOAT');
const NOBODY: readonly Piece[] = [];
/** The virtual units of empty cells rank after every real one. */
const FIRST_EMPTY_RANK = 2 ** 29;

/** What a plugin sees: the board under the rules in force, and the player's input. */
export class View {
  readonly board: Board;
  book: Rulebook;
  /** A direction, or WAIT. */
  input = WAIT;
  #turn = 1;
  #effort = 0;
  readonly #empties: (readonly Piece[])[] = [];

  constructor(board: Board, book: Rulebook) {
    this.board = board;
    this.book = book;
  }

  /** Starts a turn, and fixes each unit's layer for it. */
  begin(input: number): void {
    this.input = input;
    this.#turn++;
    this.#effort = 0;
    for (const piece of this.all(FLOAT)) piece.floatsIn = this.#turn;
  }

  /** Gives a unit that was created during the turn its layer. */
  setLayer(piece: Piece): void {
    piece.floatsIn = this.is(piece, FLOAT) ? this.#turn : 0;
  }

  readonly spend = (effort: number): void => {
    this.#effort += effort;
    if (this.#effort > MAX_EFFORT) throw problems.tooComplex();
  };

  is(piece: Piece, property: number): boolean {
    if ((this.book.possible[piece.noun] & property) === 0) return false;
    return (this.book.certain[piece.noun] & property) !== 0 || this.count(piece, property) > 0;
  }

  /** How many rules give `piece` the property. */
  count(piece: Piece, property: number): number {
    let count = 0;
    let isDenied = false;
    for (const rule of this.book.rules[piece.noun]) {
      if (rule.trait !== property || !this.#applies(rule, piece)) continue;
      if (rule.negated) isDenied = true;
      else count++;
    }
    return isDenied ? 0 : count;
  }

  /** The units that have a property, oldest first. */
  all(property: number): readonly Piece[] {
    const pieces = this.subjects(property);
    return this.book.hasConditions ? pieces.filter((piece) => this.is(piece, property)) : pieces;
  }

  /** The units that a trait's rules are about, oldest first, whether or not they meet the conditions. */
  subjects(trait: number): readonly Piece[] {
    const { possible, traits } = this.book;
    let pieces = NOBODY;
    if ((traits & trait) === 0) return pieces;
    for (let noun = 0; noun < possible.length; noun++) {
      if ((possible[noun] & trait) === 0) continue;
      const more = noun === EMPTY ? this.#allEmpties() : this.board.byNoun[noun];
      if (more.length > 0) pieces = pieces.length === 0 ? more : pieces.concat(more).sort(byRank);
    }
    return pieces;
  }

  /** The nouns that a verb's rules grant to `piece`, with repeats and in ascending order, and those that they deny it. */
  targets(piece: Piece, verb: number): { granted: number[]; denied: number[] } {
    const said: number[] = [];
    const denied: number[] = [];
    for (const rule of this.book.rules[piece.noun]) {
      if (rule.trait === verb && this.#applies(rule, piece)) (rule.negated ? denied : said).push(rule.target);
    }
    return { granted: said.filter((noun) => !denied.includes(noun)).sort((a, b) => a - b), denied };
  }

  /** The kinds that `piece` produces for a target noun: TEXT is its own noun's tile, and EMPTY is nothing. */
  kindsFor(piece: Piece, target: number, denied: readonly number[]): readonly number[] {
    const { lexicon } = this.board;
    if (target === ALL) return lexicon.ordinaryNouns.filter((noun) => !denied.includes(noun));
    if (target === TEXT) return [lexicon.tileOf(piece.noun)];
    return target === EMPTY ? [] : [target];
  }

  /** A cell's units. Where rules speak of EMPTY, a cell that holds nothing has a virtual one. */
  at(cell: number): readonly Piece[] {
    const stack = this.board.stacks[cell];
    if (stack.length > 0 || this.book.possible[EMPTY] === 0) return stack;
    this.#empties[cell] ??= [Object.assign(new Piece(FIRST_EMPTY_RANK + cell), { cell })];
    return this.#empties[cell];
  }

  onSameLayer(a: Piece, b: Piece): boolean {
    return (a.floatsIn === this.#turn) === (b.floatsIn === this.#turn);
  }

  /** The other units in a unit's cell and layer. */
  touching(piece: Piece): readonly Piece[] {
    const stack = this.board.stacks[piece.cell];
    return stack.length < 2 ? NOBODY : stack.filter((other) => other !== piece && this.onSameLayer(piece, other));
  }

  /** Whether `piece`, or a unit touching it, has the property. */
  touches(piece: Piece, property: number): boolean {
    for (const other of this.at(piece.cell))
      if (this.is(other, property) && this.onSameLayer(piece, other)) return true;
    return false;
  }

  #applies({ requirements }: Rule, piece: Piece): boolean {
    for (const requirement of requirements) if (!meets(this.board, piece, requirement, this.spend)) return false;
    return true;
  }

  #allEmpties(): Piece[] {
    const { scene, stacks } = this.board;
    return stacks.flatMap((stack, cell) => (stack.length === 0 && scene.cells[cell] ? this.at(cell) : []));
  }
}
