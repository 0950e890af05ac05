import type { Scene } from '../scene.ts';
import { Board, NOWHERE } from './board.ts';
import { Lexicon, WAIT } from './lexicon.ts';
import { type Controller, type Hooks, type Mover, PASSES, type WaveName } from './plugin.ts';
import { Reader } from './reader.ts';
import { Pending, type Witness } from './requests.ts';
import type { Rulebook } from './rulebook.ts';
import { View } from './view.ts';
import { WaveResolver } from './wave.ts';

/** All scenes of a play share their list of nouns, and so what has been read of its words. */
const readers = new WeakMap<Scene['nouns'], { lexicon: Lexicon; reader: Reader }>();

function readerFor(scene: Scene): { lexicon: Lexicon; reader: Reader } {
  let known = readers.get(scene.nouns);
  if (!known) {
    const lexicon = new Lexicon(scene);
    known = { lexicon, reader: new Reader(lexicon) };
    readers.set(scene.nouns, known);
  }
  return known;
}

/**
 * Plays turns on a working copy of a scene. It owns the order of phases; plugins give the words their meaning.
 * The constructor and every method throw the problem `tooComplex` when they pass a limit.
 */
export class Engine {
  readonly board: Board;
  readonly view: View;
  readonly #controller: Controller;
  readonly #reader: Reader;
  readonly #pending: Pending;
  readonly #waves: WaveResolver;
  #hooks: Hooks;

  constructor(scene: Scene) {
    const { controller } = scene.version;
    const { lexicon, reader } = readerFor(scene);
    this.board = new Board(scene, lexicon);
    this.view = new View(this.board, reader.read(this.board));
    this.board.wordsChanged = false;
    this.#controller = controller;
    this.#reader = reader;
    this.#hooks = controller(this.view.book.traits);
    this.#pending = new Pending(this.view);
    this.#waves = new WaveResolver(this.view, this.#pending, this.#hooks);
  }

  watch(witness: Witness): void {
    this.#pending.witness = witness;
  }

  /** The first phase of a turn, which also runs when a level is loaded: layers and forced facings. */
  setStatus(input = WAIT): void {
    this.#pending.clear();
    this.#pending.isWon = false;
    this.view.begin(input);
    for (const start of this.#hooks.start) start(this.view, this.#pending);
    this.#pending.land(this.#hooks);
  }

  /** Plays one turn, and says whether it wins. The board must have been committed or rolled back since the last. */
  play(input: number): boolean {
    this.setStatus(input);
    for (const { name, movers } of this.#hooks.waves) {
      const listed =
        movers.length === 1 ? movers[0](this.view) : movers.flatMap((list) => list(this.view)).sort(byPiece);
      this.#move(name, listed);
    }
    for (let group = 0; group < PASSES.length; group++) {
      this.readRules();
      for (const checks of this.#hooks.passes[group]) {
        for (const check of checks) check(this.view, this.#pending);
        this.#pending.land(this.#hooks);
      }
    }
    if (!this.#pending.isWon) this.readRules();
    return this.#pending.isWon;
  }

  readRules(): void {
    if (this.board.wordsChanged) this.adopt(this.#reader.read(this.board));
  }

  /** For a caller that has put the board back, and knows its rules. */
  adopt(book: Rulebook): void {
    if (book.traits !== this.view.book.traits) this.#hooks = this.#controller(book.traits);
    this.view.book = book;
    this.board.wordsChanged = false;
  }

  #move(name: WaveName, listed: readonly Mover[]): void {
    for (let movers = listed; movers.length > 0; ) {
      this.#waves.run(name, movers, this.#hooks);
      const next: Mover[] = [];
      for (const { piece, steps } of movers) {
        if (steps > 1 && piece.cell !== NOWHERE) next.push({ piece, direction: piece.facing, steps: steps - 1 });
      }
      movers = next;
    }
  }
}

const byPiece = (a: Mover, b: Mover): number => a.piece.rank - b.piece.rank || a.direction - b.direction;
