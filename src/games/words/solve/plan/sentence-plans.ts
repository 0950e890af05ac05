import { NOWHERE, type Piece } from '../../engine/board.ts';
import { FACINGS, trait } from '../../engine/lexicon.ts';
import type { View } from '../../engine/view.ts';
import { parseRun } from '../../grammar.ts';
import { UNREACHED } from './haul.ts';
import { type Outlook, Prospect } from './plan.ts';
import { pair } from './tally.ts';

const YOU = trait('YOU');
const READING_DIRECTIONS = [FACINGS.indexOf('R'), FACINGS.indexOf('D')];
const MOST_DELIVERIES = 4;

/** A tile, and roughly the steps that it takes to bring it to each cell, or nothing if it stays where it is. */
export interface Tile {
  readonly piece: Piece;
  readonly word: string;
  readonly costs: Int16Array | undefined;
}

/** A line of tiles, and where its verb goes: a cell times four, plus the direction in which it reads. */
interface Layout {
  readonly line: readonly Tile[];
  readonly verb: Tile;
  readonly place: number;
  readonly cost: number;
}

function costOf({ piece, costs }: Tile, cell: number): number {
  if (cell === piece.cell) return 0;
  return costs && cell !== NOWHERE ? costs[cell] : UNREACHED;
}

/** Finds where sentences can be laid out most cheaply, were each tile free to go its own way. */
class Composer {
  effort = 0;
  readonly #view: View;
  readonly #nouns: readonly Tile[];
  readonly #targets: readonly Tile[];
  readonly #operators: readonly Tile[];

  constructor(view: View, tiles: readonly Tile[]) {
    const { classOf } = view.board.lexicon.version.vocabulary;
    this.#view = view;
    this.#nouns = tiles.filter(({ word }) => classOf(word) === 'noun');
    this.#targets = [...this.#nouns, ...tiles.filter(({ word }) => classOf(word) === 'property')];
    this.#operators = tiles.filter(({ word }) => classOf(word) === 'operator');
  }

  /** For each subject and target of a verb, the best of all places. */
  threes(verb: Tile): Layout[] {
    const { board } = this.#view;
    const [nouns, targets] = [this.#nouns, this.#targets];
    const least = new Int16Array(nouns.length * targets.length).fill(UNREACHED);
    const places = new Int32Array(least.length);
    const [first, end] = verb.costs ? [0, verb.costs.length] : [verb.piece.cell, verb.piece.cell + 1];
    for (let cell = first; cell < end; cell++) {
      const middle = costOf(verb, cell);
      if (middle === UNREACHED) continue;
      for (const direction of READING_DIRECTIONS) {
        const before = board.neighbour(cell, direction ^ 2);
        const after = board.neighbour(cell, direction);
        for (let subject = 0; subject < nouns.length; subject++) {
          const head = middle + costOf(nouns[subject], before);
          if (head >= UNREACHED) continue;
          this.effort++;
          for (let target = 0, slot = subject * targets.length; target < targets.length; target++, slot++) {
            if (head >= least[slot] || target === subject) continue;
            const cost = head + costOf(targets[target], after);
            if (cost === 0 || cost >= least[slot]) continue;
            least[slot] = cost;
            places[slot] = cell * 4 + direction;
          }
        }
      }
    }
    const layouts: Layout[] = [];
    least.forEach((cost, slot) => {
      if (cost === UNREACHED) return;
      const line = [nouns[Math.floor(slot / targets.length)], verb, targets[slot % targets.length]];
      layouts.push({ line, verb, place: places[slot], cost });
    });
    return layouts;
  }

  /** Lines with an operator on one side of the verb. There are many, so they are tried only in the places given. */
  longer(verb: Tile, places: Iterable<number>): Layout[] {
    const best = new Map<number, Layout>();
    for (const place of this.#operators.length > 0 ? places : []) {
      const middle = costOf(verb, place >> 2);
      const tails = this.#phrases(place >> 2, place & 3, this.#targets);
      for (const head of this.#phrases(place >> 2, (place & 3) ^ 2, this.#nouns)) {
        for (const tail of tails) {
          if (head.tiles.length > 1 === tail.tiles.length > 1 || head.tiles.some((tile) => tail.tiles.includes(tile)))
            continue;
          const [key, cost] = [pair(head.key, tail.key), head.cost + middle + tail.cost];
          this.effort++;
          if (cost === 0 || cost >= (best.get(key)?.cost ?? UNREACHED)) continue;
          best.set(key, { line: [...head.tiles.toReversed(), verb, ...tail.tiles], verb, place, cost });
        }
      }
    }
    return [...best.values()];
  }

  /** What can stand next to a verb, read away from it: a word, alone or with an operator, or two joined by one. */
  #phrases(verb: number, direction: number, words: readonly Tile[]): Phrase[] {
    const { board } = this.#view;
    const isAfter = READING_DIRECTIONS.includes(direction);
    const grown = (phrases: readonly Phrase[], by: readonly Tile[]): Phrase[] => {
      const longer: Phrase[] = [];
      for (const { tiles, end, cost, key } of phrases) {
        const cell = board.neighbour(end, direction);
        for (const tile of by) {
          const more = costOf(tile, cell);
          if (more === UNREACHED || tiles.includes(tile)) continue;
          longer.push({ tiles: [...tiles, tile], end: cell, cost: cost + more, key: pair(key, tile.piece.kind) });
        }
      }
      this.effort += longer.length;
      return longer;
    };
    const start = [{ tiles: [], end: verb, cost: 0, key: 0 }];
    const nots = this.#operators.filter(({ word }) => word === 'NOT');
    const single = grown(start, words);
    const marked = grown(single, this.#operators);
    const joined = grown(
      marked.filter(({ tiles }) => tiles[1].word !== 'NOT'),
      words,
    );
    const denied = isAfter ? grown(start, nots) : [];
    return [...single, ...joined, ...(isAfter ? grown([...denied, ...grown(denied, nots)], words) : marked)];
  }
}

interface Phrase {
  readonly tiles: readonly Tile[];
  /** The cell of its last tile. */
  readonly end: number;
  readonly cost: number;
  readonly key: number;
}

function prospectOf({ board, book }: View, line: readonly Tile[]): number {
  const { lexicon, byNoun } = board;
  if (line.length > 3) return Prospect.longSentence;
  const noun = lexicon.nounNamed(line[0].word);
  if (lexicon.ordinaryNouns.includes(noun) && byNoun[noun].length === 0) return Prospect.idleSentence;
  if (!lexicon.version.controller.habits[line[2].word]?.wins) return Prospect.sentence;
  return noun >= 0 && book.may(noun, YOU) ? Prospect.winning : Prospect.winning + 1;
}

/** By a hash of its words, whether a line is one whole sentence. */
export type Grammar = Map<number, boolean>;

function proposeLayout({ view, propose }: Outlook, grammar: Grammar, { line, verb, place }: Layout): void {
  const { board } = view;
  const sort = line.reduce((hash, { piece }) => pair(hash, piece.kind), 0);
  if (!grammar.has(sort)) {
    const [sentence] = parseRun(
      line.map(({ word }) => word),
      board.lexicon.version.vocabulary,
    );
    grammar.set(sort, sentence?.start === 0 && sentence.end === line.length);
  }
  if (!grammar.get(sort)) return;
  const stride = board.neighbour(place >> 2, place & 3) - (place >> 2);
  const first = (place >> 2) - stride * line.indexOf(verb);
  const deliveries = line
    .map(({ piece }, at) => ({ rank: piece.rank, cell: first + at * stride }))
    .filter(({ rank, cell }) => board.pieces[rank].cell !== cell);
  if (deliveries.length <= MOST_DELIVERIES) propose(prospectOf(view, line), sort, pair(sort, place), { deliveries });
}

/** Proposes each sentence that `tiles` can make, where that costs least. Returns the work that it took. */
export function proposeSentences(outlook: Outlook, grammar: Grammar, tiles: readonly Tile[]): number {
  const { view } = outlook;
  const composer = new Composer(view, tiles);
  for (const verb of tiles.filter(({ word }) => view.board.lexicon.version.vocabulary.classOf(word) === 'verb')) {
    const threes = composer.threes(verb);
    const here = READING_DIRECTIONS.map((direction) => verb.piece.cell * 4 + direction);
    const longer = composer.longer(verb, new Set([...here, ...threes.map(({ place }) => place)].slice(0, 12)));
    for (const layout of [...threes, ...longer].sort((a, b) => a.cost - b.cost))
      proposeLayout(outlook, grammar, layout);
  }
  return composer.effort;
}
