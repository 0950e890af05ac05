import type { Syntax } from '../grammar.ts';
import type { Board } from './board.ts';
import type { Lexicon } from './lexicon.ts';
import { Rulebook } from './rulebook.ts';
import { findRuns, isReadable, type Run, readRun } from './runs.ts';

const MAX_MEMO_NODES = 50_000;

/** A node of a trie whose keys are lists of numbers. */
interface Memo<Value> {
  value?: Value;
  next?: Map<number, Memo<Value>>;
}

/** The sentences of a run. Runs that say the same share one, whatever junk stands around them. */
interface Passage {
  readonly id: number;
  readonly sentences: readonly Syntax[];
}

/** Sorts runs by the age of their first tile. There are few, and mostly in order. */
function byAge({ stacks }: Board, runs: Run[]): Run[] {
  const ageOf = (run: Run): number => (stacks[run >> 2].find(isReadable)?.rank ?? 0) * 4 + (run & 3);
  for (let next = 1; next < runs.length; next++) {
    const run = runs[next];
    const age = ageOf(run);
    let at = next;
    for (; at > 0 && ageOf(runs[at - 1]) > age; at--) runs[at] = runs[at - 1];
    runs[at] = run;
  }
  return runs;
}

/** Reads the rules off a board. The same few runs come up again and again, so it remembers what each one says. */
export class Reader {
  readonly #lexicon: Lexicon;
  #runs: Memo<Passage> = {};
  #books: Memo<Rulebook> = {};
  #passages = new Map<string, Passage>();
  #nodes = 0;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  read(board: Board): Rulebook {
    if (this.#nodes > MAX_MEMO_NODES) this.#forget();
    const passages: Passage[] = [];
    const { movesByRule } = this.#lexicon.version;
    const runs = findRuns(board);
    for (const run of movesByRule ? byAge(board, runs) : runs) {
      const passage = this.#passage(board, run);
      if (passage.sentences.length === 0) continue;
      // Sorted where their order means nothing, so that the same sentences give the same book wherever they stand.
      let at = passages.length;
      for (; !movesByRule && at > 0 && passages[at - 1].id > passage.id; at--) passages[at] = passages[at - 1];
      passages[at] = passage;
    }
    let memo = this.#books;
    for (const { id } of passages) memo = this.#follow(memo, id);
    memo.value ??= new Rulebook(
      this.#lexicon,
      passages.flatMap(({ sentences }) => sentences),
    );
    return memo.value;
  }

  #passage(board: Board, run: Run): Passage {
    let memo = this.#runs;
    for (let cell = run >> 2; board.hasWord(cell); cell = board.neighbour(cell, run & 3)) {
      // A tile that is stacked on the one before has a negative key.
      let sign = 1;
      for (const piece of board.stacks[cell]) {
        if (!isReadable(piece)) continue;
        memo = this.#follow(memo, sign * piece.kind);
        sign = -1;
      }
    }
    memo.value ??= this.#parse(board, run);
    return memo.value;
  }

  #parse(board: Board, run: Run): Passage {
    const spelt = readRun(board, run);
    const text = spelt
      .map(({ syntax, tokens }) => tokens.slice(syntax.start, syntax.end).map(({ word }) => word))
      .join(';');
    const passage = this.#passages.get(text) ?? {
      id: this.#passages.size,
      sentences: spelt.map(({ syntax }) => syntax),
    };
    this.#passages.set(text, passage);
    return passage;
  }

  #follow<Value>(memo: Memo<Value>, key: number): Memo<Value> {
    memo.next ??= new Map();
    let child = memo.next.get(key);
    if (!child) {
      child = { value: undefined, next: undefined };
      memo.next.set(key, child);
      this.#nodes++;
    }
    return child;
  }

  #forget(): void {
    this.#runs = {};
    this.#books = {};
    this.#passages = new Map();
    this.#nodes = 0;
  }
}
