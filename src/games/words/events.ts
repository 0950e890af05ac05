import { type Board, cellIn, NOWHERE, type Piece } from './engine/board.ts';
import type { Cause } from './engine/plugin.ts';
import type { Witness } from './engine/requests.ts';
import type { Sentence } from './sentences.ts';

/** `cell` indexes `Scene.cells`: where the unit ended up, or was last. */
interface About {
  readonly id: number;
  readonly name: string;
  readonly cell: number;
}

export type WordsEvent =
  /** Once a turn for each surviving unit that ends in another cell. */
  | ({ readonly type: 'moved'; readonly from: number; readonly teleported: boolean; readonly fell: boolean } & About)
  | ({ readonly type: 'destroyed'; readonly cause: Cause } & About)
  /** `into` is empty where the unit just vanished. */
  | ({ readonly type: 'transformed'; readonly into: readonly string[] } & About)
  /** By MAKE, HAS, ALL, or out of EMPTY. */
  | ({ readonly type: 'made' } & About)
  /** By MORE, from a unit in the cell `from`. */
  | ({ readonly type: 'copied'; readonly from: number } & About)
  /** Each unit is then `destroyed`, with the cause `level`. A paradox is rules that contradict themselves. */
  | { readonly type: 'levelDestroyed'; readonly cause: Cause | 'paradox' }
  /** The level itself turned into these, which ends play without a win. */
  | { readonly type: 'levelEnded'; readonly into: readonly string[] }
  /** Sentences that came into force, and those that were broken or cancelled. */
  | { readonly type: 'rulesChanged'; readonly added: readonly Sentence[]; readonly removed: readonly Sentence[] }
  | { readonly type: 'won' }
  | { readonly type: 'tooComplex' };

export function idOf({ units, scene }: Board, { rank }: Piece): number {
  return rank < units.length ? units[rank].id : scene.nextId + rank - units.length;
}

/** Writes down what happens to units in one turn. */
export class Chronicle implements Witness {
  readonly #events: WordsEvent[] = [];
  readonly #teleported = new Set<Piece>();
  readonly #fallen = new Set<Piece>();
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
  }

  teleported(piece: Piece): void {
    this.#teleported.add(piece);
  }

  fell(piece: Piece): void {
    this.#fallen.add(piece);
  }

  destroyed(piece: Piece, cause: Cause): void {
    this.#events.push({ type: 'destroyed', ...this.#about(piece), cause });
  }

  replaced(piece: Piece, kinds: readonly number[]): void {
    this.#events.push({ type: 'transformed', ...this.#about(piece), into: this.#namesOf(kinds) });
  }

  made(piece: Piece): void {
    this.#events.push({ type: 'made', ...this.#about(piece) });
  }

  copied(piece: Piece, source: Piece): void {
    this.#events.push({ type: 'copied', ...this.#about(piece), from: source.cell });
  }

  levelDestroyed(cause: Cause | 'paradox'): void {
    this.#events.push({ type: 'levelDestroyed', cause });
  }

  levelEnded(kinds: readonly number[]): void {
    this.#events.push({ type: 'levelEnded', into: this.#namesOf(kinds) });
  }

  /** Moves first, then the rest as it happened. */
  events(): WordsEvent[] {
    const moves = this.#board.changed.flatMap((piece): WordsEvent[] => {
      const from = cellIn(piece.before);
      if (from === NOWHERE || piece.cell === NOWHERE || piece.cell === from) return [];
      return [
        {
          type: 'moved',
          ...this.#about(piece),
          from,
          teleported: this.#teleported.has(piece),
          fell: this.#fallen.has(piece),
        },
      ];
    });
    return [...moves, ...this.#events];
  }

  #namesOf(kinds: readonly number[]): string[] {
    return kinds.map((kind) => this.#board.lexicon.names[kind]);
  }

  #about(piece: Piece): About {
    return { id: idOf(this.#board, piece), name: this.#board.lexicon.names[piece.kind], cell: piece.cell };
  }
}

/** Those of `sentences` that are in force and have no twin in force among `others`. */
function unmatched(sentences: readonly Sentence[], others: readonly Sentence[]): Sentence[] {
  const twins = others.filter(({ cancelled }) => !cancelled).map(({ words }) => words.join());
  return sentences.filter(({ words, cancelled }) => {
    if (cancelled) return false;
    const twin = twins.indexOf(words.join());
    if (twin >= 0) twins.splice(twin, 1);
    return twin < 0;
  });
}

export function ruleChanges(before: readonly Sentence[], after: readonly Sentence[]): WordsEvent[] {
  if (before === after) return [];
  const [added, removed] = [unmatched(after, before), unmatched(before, after)];
  return added.length + removed.length > 0 ? [{ type: 'rulesChanged', added, removed }] : [];
}
