import type { Piece } from '../../engine/board.ts';
import type { Habit } from '../../engine/habit.ts';
import { TRAITS, trait } from '../../engine/lexicon.ts';
import type { View } from '../../engine/view.ts';

const YOU = trait('YOU');

// What a unit expects in a cell. With none of these, the way is clear.
export const WALL = 1;
export const LOOSE = 2;
/** Something may happen there. */
export const SITE = 4;

/** A rough map of the board for one unit, from the words' habits. It guides plans; only the engine says what happens. */
export class Chart {
  readonly cells: Uint8Array;
  readonly #view: View;
  /** By trait. */
  readonly #habits: readonly Habit[];

  constructor(view: View) {
    const { habits } = view.board.lexicon.version.controller;
    this.cells = new Uint8Array(view.board.stacks.length);
    this.#view = view;
    this.#habits = TRAITS.map((word) => habits[word] ?? {});
  }

  /** The layers must have been set. */
  draw(subject: Piece): this {
    const view = this.#view;
    const { book, board } = view;
    const isTouchy = book.traitsOf[subject.noun].some((said) => this.#habits[said].isTouchy && view.is(subject, said));
    this.cells.fill(0);
    board.byNoun.forEach((pieces, noun) => {
      if (pieces.length === 0 || (book.traitsOf[noun].length === 0 && !isTouchy)) return;
      const areAlike = book.rules[noun].every((rule) => rule.requirements.length === 0);
      const first = this.#expectation(subject, pieces[0], isTouchy);
      for (const piece of pieces)
        this.cells[piece.cell] |= areAlike ? first : this.#expectation(subject, piece, isTouchy);
    });
    return this;
  }

  #expectation(subject: Piece, other: Piece, isTouchy: boolean): number {
    const view = this.#view;
    // Whatever is YOU steps out of the way.
    if (view.is(other, YOU)) return 0;
    const touches = view.onSameLayer(subject, other);
    let [blocks, yields, acts] = [false, false, isTouchy && touches];
    for (const said of view.book.traitsOf[other.noun]) {
      const { met, partners } = this.#habits[said];
      if (!met || met === 'nothing' || !view.is(other, said)) continue;
      if (partners && !partners.some((partner) => view.is(subject, trait(partner)))) continue;
      if (met === 'pushed') return view.isHeld(other) ? WALL : LOOSE;
      if (met === 'blocks' || met === 'follows') blocks = true;
      else if (touches && met === 'yields') yields = true;
      else acts ||= touches;
    }
    if (blocks && !yields) return WALL;
    return yields || acts ? SITE : 0;
  }
}
