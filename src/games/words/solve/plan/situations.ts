import { NOWHERE, type Piece } from '../../engine/board.ts';
import { EMPTY, TEXT } from '../../engine/lexicon.ts';
import type { View } from '../../engine/view.ts';
import { Chart, SITE, WALL } from './chart.ts';
import { Reach } from './reach.ts';
import { bitsIn, pair, Tally } from './tally.ts';
import { type Glossary, targetOf } from './tiles.ts';

/** Objects are told apart only while there are at most this many of a kind. */
const FEW = 7;
/** Of staleness, against the prospects of plans. */
const WEIGHT = 0.75;
/** How much worse off a tile is that cannot be pushed across or down, or either way. */
const CRAMPS = [0, 1, 4];

/** What a player would count as the same state of affairs: the rules, what there is, and what YOU can get at. */
export interface Situation {
  readonly hash: number;
  /** 0 if it was the first to show one of its features, and more the more others had shown each of them before. */
  readonly staleness: number;
  /** The positions that have been met in it, and the least cramped of them. */
  positions: number;
  leastCramp: number;
}

export class Situations {
  /** How far the tiles of the last position have been pushed against walls. */
  cramp = 0;
  effort = 0;
  readonly #view: View;
  readonly #glossary: Glossary;
  readonly #ground: Chart;
  /** The cells that YOU could come to, were all that is loose out of the way. */
  readonly #zone: Reach;
  readonly #firstCounts: readonly number[];
  readonly #known = new Map<number, Situation>();
  readonly #shown = new Tally(20);

  constructor(view: View, glossary: Glossary) {
    this.#view = view;
    this.#glossary = glossary;
    this.#ground = new Chart(view);
    this.#zone = new Reach(view.board);
    this.#firstCounts = view.board.byNoun.map((pieces) => pieces.length);
  }

  /** That of the position that the view shows. */
  of(yous: readonly Piece[]): Situation {
    const zone = this.#zone;
    this.#view.setLayers();
    zone.flood(
      this.#ground.draw(yous[0]).cells,
      WALL | SITE,
      yous.map(({ cell }) => cell),
    );
    this.effort += zone.size;
    const tiles = this.#view.board.byNoun[TEXT].filter(({ cell }) => zone.has(cell));
    const features = [...this.#ofRules(), ...this.#ofObjects(yous), pair(tiles.length, -5)];
    const assets = tiles.map(({ kind }) => pair(kind, -7));
    for (let index = 0; index < zone.size; index++) assets.push(pair(zone.cells[index], -8));
    const hash = [...features, ...assets].reduce((sum, part) => (sum + part) | 0, 0);
    this.cramp = this.#crampOf(tiles);
    let situation = this.#known.get(hash);
    if (!situation) {
      situation = { hash, staleness: this.#stalenessOf(features, assets), positions: 0, leastCramp: this.cramp };
      this.#known.set(hash, situation);
    }
    situation.leastCramp = Math.min(situation.leastCramp, this.cramp);
    return situation;
  }

  #ofRules(): number[] {
    const { book, board } = this.#view;
    const features = [pair(book.sentences.length, -1)];
    book.rules.forEach((rules, noun) => {
      if (board.byNoun[noun].length === 0 && noun !== EMPTY) return;
      for (const { trait, target, negated, requirements } of rules) {
        features.push(pair(pair(noun, trait), target * 4 + Number(negated) * 2 + Math.min(requirements.length, 1)));
      }
    });
    return features;
  }

  /** Roughly how many of each there are, how many of them are out of the zone, and what they are aimed at. */
  #ofObjects(yous: readonly Piece[]): number[] {
    const { board } = this.#view;
    const { isNamed, hasFacing } = this.#glossary;
    const features: number[] = [];
    board.byNoun.forEach((pieces, noun) => {
      const change = pieces.length - this.#firstCounts[noun];
      if (change !== 0)
        features.push(pair(pair(noun, -2), pieces.length === 0 ? 0 : Math.sign(change) * bitsIn(Math.abs(change))));
      if (!isNamed[noun] || pieces.length === 0 || pieces.length > FEW || noun === yous[0].noun) return;
      features.push(pair(pair(noun, -3), pieces.filter(({ cell }) => !this.#zone.has(cell)).length));
      for (const { cell, facing } of hasFacing[noun] ? pieces : []) {
        const target = this.#zone.has(cell) ? targetOf(board, this.#ground.cells, cell, facing) : NOWHERE;
        if (target !== NOWHERE) features.push(pair(pair(noun, -4), target * 4 + facing));
      }
    });
    return features;
  }

  #crampOf(tiles: readonly Piece[]): number {
    const { board } = this.#view;
    const ground = this.#ground.cells;
    const isWall = (cell: number): boolean => cell === NOWHERE || (ground[cell] & WALL) !== 0;
    const isBarred = (cell: number, way: number): number =>
      Number(isWall(board.neighbour(cell, way)) || isWall(board.neighbour(cell, way ^ 2)));
    return tiles.reduce((sum, { cell }) => sum + CRAMPS[isBarred(cell, 0) + isBarred(cell, 1)], 0);
  }

  /** By the least shown feature or asset, and the least shown pair of features. To lose an asset is nothing new. */
  #stalenessOf(features: readonly number[], assets: readonly number[]): number {
    const { size } = this.#zone;
    const shown = this.#shown;
    const all = [...features, pair(size >> 3, -6)];
    let [single, double] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (const feature of [...features, ...assets]) single = Math.min(single, shown.add(feature));
    for (let a = 1; a < all.length; a++) {
      for (let b = 0; b < a; b++) double = Math.min(double, shown.add((all[a] + all[b]) | 0));
    }
    this.effort += size + all.length ** 2 / 2;
    return (bitsIn(single) + bitsIn(double)) * WEIGHT;
  }
}
