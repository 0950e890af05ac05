import type { Piece } from '../engine/board.ts';
import type { Habit } from '../engine/habit.ts';
import { LEVEL, TEXT, TRAITS, trait } from '../engine/lexicon.ts';
import type { View } from '../engine/view.ts';

const YOU = trait('YOU');

// What a walker finds in a unit. A cell is the union of its units.
const ACTS = 1;
export const BLOCKS = 2;
export const YIELDS = 4;
export const FOLLOWS = 8;
const FINDINGS = {
  nothing: 0,
  acts: ACTS,
  carries: ACTS,
  blocks: BLOCKS | ACTS,
  pushed: YIELDS | ACTS,
  yields: YIELDS | ACTS,
  follows: FOLLOWS | ACTS,
};

/** What the words' habits make of one set of rules. */
export class Terrain {
  /** The nouns that may act at any time, as those that MOVE or MAKE do. */
  readonly #restless: readonly number[];
  /** By the walker's noun: what it finds in each noun, or undefined if it cannot walk without effect. */
  readonly #findings: (Uint8Array | undefined)[] = [];
  readonly hasFollowers: boolean;

  constructor({ book, board }: View) {
    const { habits } = board.lexicon.version.controller;
    const byNoun = book.traitsOf.map((traits) => traits.map((said): Habit => habits[TRAITS[said]] ?? {}));
    const isMet = (how: Habit['met']): boolean => byNoun.some((own) => own.some(({ met }) => met === how));
    this.hasFollowers = isMet('follows');
    this.#restless = byNoun.flatMap((own, noun) => (own.some(({ met }) => !met) ? noun : []));
    if (book.hasConditions || book.speaksOfEmpty || !byNoun[LEVEL].every(({ walker }) => walker)) return;
    for (const noun of book.nounsWith(YOU)) {
      const canWalk = byNoun[noun].every(
        ({ walker }) => walker === 'plain' || (walker === 'solid' && !isMet('carries')),
      );
      if (noun === TEXT || !canWalk) continue;
      const findingOf = ({ met = 'acts', partners }: Habit): number =>
        !partners || partners.some((partner) => book.may(noun, trait(partner))) ? FINDINGS[met] : 0;
      this.#findings[noun] = Uint8Array.from(byNoun, (own) => own.reduce((all, habit) => all | findingOf(habit), 0));
    }
  }

  walkerIn(view: View): Piece | undefined {
    if (this.#findings.length === 0) return undefined;
    const yous = view.subjects(YOU);
    if (yous.length !== 1 || !this.#findings[yous[0].noun]) return undefined;
    for (const noun of this.#restless) if (view.board.byNoun[noun].length > 0) return undefined;
    return yous[0];
  }

  findingsOf(walker: Piece): Uint8Array {
    return this.#findings[walker.noun] ?? new Uint8Array();
  }
}
