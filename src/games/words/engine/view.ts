import { MAX_EFFORT, MAX_NESTING } from '../limits.ts';
import { problems } from '../problems.ts';
import { type Board, byRank, Piece } from './board.ts';
import { ALL, answersTo, EMPTY, LEVEL, TEXT, trait, WAIT } from './lexicon.ts';
import type { Rule } from './rule.ts';
import type { Rulebook } from './rulebook.ts';

const FLOAT = trait('FLOAT');
const SOLID = (['STOP', 'PUSH', 'PULL'] as const).map(trait);
const NOBODY: readonly Piece[] = [];
/** The virtual units of empty cells rank after every real one. */
const FIRST_EMPTY_RANK = 2 ** 29;

/** The nouns that a verb's rules grant to a unit, with repeats and in ascending order, and those that they deny it. */
export interface Targets {
  readonly granted: readonly number[];
  readonly denied: readonly number[];
}

/** How many of the granted targets a unit of `noun` answers to. */
export const timesNamed = ({ granted, denied }: Targets, noun: number): number =>
  denied.includes(noun) ? 0 : granted.filter((target) => answersTo(noun, target, false)).length;

/** What a plugin sees: the board under the rules in force, and the player's input. */
export class View {
  readonly board: Board;
  book: Rulebook;
  /** The level itself, as a unit with no cell. No list of units holds it. */
  readonly level: Piece = Object.assign(new Piece(FIRST_EMPTY_RANK - 1), { kind: LEVEL, noun: LEVEL });
  /** A direction, or WAIT. */
  input = WAIT;
  /** The rules whose conditions are being tested, outermost first, and for which units. */
  readonly rulesOnTrial: Rule[] = [];
  readonly #piecesOnTrial: Piece[] = [];
  #layering = 1;
  /** The units that this turn has looked at. */
  effort = 0;
  readonly #empties: (readonly Piece[])[] = [];

  constructor(board: Board, book: Rulebook) {
    this.board = board;
    this.book = book;
  }

  begin(input: number): void {
    this.input = input;
    this.effort = 0;
  }

  /** Fixes each unit's layer, until the next call. */
  setLayers(): void {
    this.#layering++;
    if (!this.book.has(FLOAT)) return;
    for (const piece of this.all(FLOAT)) piece.floatsIn = this.#layering;
    this.setLayer(this.level);
  }

  /** Gives a unit that was created during the turn its layer. */
  setLayer(piece: Piece): void {
    piece.floatsIn = this.is(piece, FLOAT) ? this.#layering : 0;
  }

  spend(effort: number): void {
    this.effort += effort;
    if (this.effort > MAX_EFFORT) throw problems.tooComplex();
  }

  is(piece: Piece, property: number): boolean {
    const { book } = this;
    return book.may(piece.noun, property) && (book.must(piece.noun, property) || this.count(piece, property) > 0);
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
    return this.#having(this.subjects(property), property);
  }

  /** The same units in the order in which they move. */
  movers(property: number): readonly Piece[] {
    const nouns = this.book.nounsWith(property);
    if (nouns.length < 2 || !this.board.lexicon.version.movesByRule) return this.all(property);
    let pieces = NOBODY;
    for (const noun of nouns) pieces = pieces.concat(this.unitsOf(noun));
    return this.#having(pieces, property);
  }

  /** The units that a trait's rules are about, oldest first, whether or not they meet the conditions. */
  subjects(said: number): readonly Piece[] {
    let pieces = NOBODY;
    for (const noun of this.book.nounsWith(said)) {
      const more = this.unitsOf(noun);
      if (more.length > 0) pieces = pieces.length === 0 ? more : pieces.concat(more).sort(byRank);
    }
    return pieces;
  }

  unitsOf(noun: number): readonly Piece[] {
    if (noun !== EMPTY) return this.board.byNoun[noun];
    const { scene, stacks } = this.board;
    const empties: Piece[] = [];
    for (let cell = 0; cell < stacks.length; cell++) {
      if (stacks[cell].length === 0 && scene.cells[cell]) empties.push(this.#emptyAt(cell)[0]);
    }
    return empties;
  }

  targets(piece: Piece, verb: number): Targets {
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
    if (target === ALL) return lexicon.heldNouns.filter((noun) => !denied.includes(noun));
    if (target === TEXT) return [lexicon.tileOf(piece.noun)];
    return target === EMPTY ? [] : [target];
  }

  /** A cell's units. Where rules speak of EMPTY, a cell that holds nothing has a virtual one. */
  at(cell: number): readonly Piece[] {
    const stack = this.board.stacks[cell];
    return stack.length > 0 || !this.book.speaksOfEmpty ? stack : this.#emptyAt(cell);
  }

  onSameLayer(a: Piece, b: Piece): boolean {
    return (a.floatsIn === this.#layering) === (b.floatsIn === this.#layering);
  }

  /** The other units in a unit's cell and layer. The level touches all on its layer. */
  touching(piece: Piece): readonly Piece[] {
    const stack = piece === this.level ? this.board.byNoun.flat().sort(byRank) : this.board.stacks[piece.cell];
    if (stack.length < 2 && piece !== this.level) return NOBODY;
    return stack.filter((other) => other !== piece && this.onSameLayer(piece, other));
  }

  /** Whether `piece`, or a unit touching it, has the property. */
  touches(piece: Piece, property: number): boolean {
    for (const other of this.at(piece.cell))
      if (this.is(other, property) && this.onSameLayer(piece, other)) return true;
    return false;
  }

  isSolid(piece: Piece): boolean {
    return SOLID.some((property) => this.is(piece, property));
  }

  // The qualities that plugins give: see `Plugin`.

  isHeld(piece: Piece, direction?: number): boolean {
    for (const holds of this.book.hooks.holds) if (holds(this, piece, direction)) return true;
    return false;
  }

  isShielded(piece: Piece): boolean {
    for (const shields of this.book.hooks.shields) if (shields(this, piece)) return true;
    return false;
  }

  isResting(piece: Piece): boolean {
    for (const rests of this.book.hooks.rests) if (rests(this, piece)) return true;
    return false;
  }

  isDrifting(piece: Piece): boolean {
    for (const drifts of this.book.hooks.drifts) if (drifts(this, piece)) return true;
    return false;
  }

  /** The way that a unit goes when it sets off in `direction`. */
  wayOf(piece: Piece, direction: number): number {
    for (const reverses of this.book.hooks.reverses) if (reverses(this, piece)) return direction ^ 2;
    return direction;
  }

  #having(pieces: readonly Piece[], property: number): readonly Piece[] {
    return this.book.hasConditions ? pieces.filter((piece) => this.is(piece, property)) : pieces;
  }

  /** A condition may ask for properties in turn. A rule that is met again on that way does not apply. */
  #applies(rule: Rule, piece: Piece): boolean {
    if (rule.requirements.length === 0) return true;
    const rules = this.rulesOnTrial;
    const pieces = this.#piecesOnTrial;
    for (let at = 0; at < rules.length; at++) if (rules[at] === rule && pieces[at] === piece) return false;
    if (rules.length >= MAX_NESTING) throw problems.tooComplex();
    this.spend(rules.length);
    const { conditions } = this.board.lexicon.version.controller;
    rules.push(rule);
    pieces.push(piece);
    try {
      for (const requirement of rule.requirements)
        if (!conditions[requirement.word](this, piece, requirement)) return false;
      return true;
    } finally {
      rules.pop();
      pieces.pop();
    }
  }

  #emptyAt(cell: number): readonly Piece[] {
    this.#empties[cell] ??= [Object.assign(new Piece(FIRST_EMPTY_RANK + cell), { cell })];
    return this.#empties[cell];
  }
}
