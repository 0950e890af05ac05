import type { Scene } from '../scene.ts';
import { Board, type Piece } from './board.ts';
import { EMPTY, Lexicon, trait, WAIT } from './lexicon.ts';
import type { Check } from './plugin.ts';
import { Reader } from './reader.ts';
import { Pending, type Witness } from './requests.ts';
import type { Rulebook } from './rulebook.ts';
import { View } from './view.ts';
import { WaveResolver } from './wave.ts';

const WORD = trait('WORD');
/** Rules that have not settled after this many readings never will. */
const MOST_READINGS = 200;
const NOBODY: readonly Piece[] = [];

/** All scenes of a play share their list of nouns, and so what has been read of its words. */
const readers = new WeakMap<Scene['nouns'], { lexicon: Lexicon; reader: Reader }>();

function readerFor(scene: Scene): { lexicon: Lexicon; reader: Reader } {
  let known = readers.get(scene.nouns);
  if (known?.lexicon.version !== scene.version) {
    const lexicon = new Lexicon(scene);
    known = { lexicon, reader: new Reader(lexicon) };
    readers.set(scene.nouns, known);
  }
  return known;
}

const areSame = (a: readonly Piece[], b: readonly Piece[]): boolean =>
  a.length === b.length && a.every((piece, index) => piece === b[index]);

/**
 * Plays turns on a working copy of a scene, in the phases of its version; plugins give the words their meaning.
 * The constructor and every method throw the problem `tooComplex` when they pass a limit.
 */
export class Engine {
  readonly board: Board;
  readonly view: View;
  /** The objects that counted as words when the rules were last read. */
  wordObjects = NOBODY;
  /** Hears of the rules each time that a turn reads them. */
  onRules: ((book: Rulebook) => void) | undefined;
  readonly #reader: Reader;
  readonly #pending: Pending;
  readonly #waves: WaveResolver;
  #isUnsettled = false;

  constructor(scene: Scene) {
    const { lexicon, reader } = readerFor(scene);
    this.board = new Board(scene, lexicon);
    this.view = new View(this.board, reader.read(this.board));
    this.#reader = reader;
    this.#pending = new Pending(this.view);
    this.#waves = new WaveResolver(this.view, this.#pending);
    this.readRules();
  }

  watch(witness: Witness): void {
    this.#pending.witness = witness;
  }

  /** What happens before the first input. */
  open(): void {
    this.#pending.begin();
    this.view.begin(WAIT);
    this.view.setLayers();
    this.#check(this.view.book.hooks.status);
  }

  /** Plays one turn. The board must have been committed or rolled back since the last. */
  play(input: number): Scene['status'] {
    const { view } = this;
    const pending = this.#pending;
    const { start, status, waves, passes } = view.book.hooks;
    pending.begin();
    view.begin(input);
    this.#check(start);
    view.setLayers();
    this.#check(status);
    for (const list of waves) this.#waves.move(list(view, this.#waves.canStep));
    for (let group = 0; group < passes.length; group++) {
      this.#parse();
      for (const checks of view.book.hooks.passes[group]) if (!pending.isLevelGone) this.#check(checks);
      if (pending.status !== 'playing') return pending.status;
    }
    this.#parse();
    return 'playing';
  }

  /** Reads the rules again, if they can have changed. They depend on the board alone, never on what they were. */
  readRules(): void {
    const { board, view } = this;
    if (!board.wordsChanged && !view.book.has(WORD)) return;
    const plain = this.#reader.read(board);
    this.adopt(plain);
    this.wordObjects = NOBODY;
    if (!plain.has(WORD)) return;
    for (let readings = 0; readings < MOST_READINGS; readings++) {
      const objects = view.all(WORD).filter(({ noun }) => noun > EMPTY);
      if (areSame(objects, this.wordObjects)) return;
      view.spend(objects.length);
      this.wordObjects = objects;
      view.book = board.withWords(objects, () => this.#reader.read(board));
    }
    view.book = plain;
    this.wordObjects = NOBODY;
    this.#isUnsettled = true;
  }

  /** For a caller that has put the board back, and knows its rules. */
  adopt(book: Rulebook): void {
    this.view.book = book;
    this.board.wordsChanged = false;
    this.#isUnsettled = false;
  }

  #parse(): void {
    this.readRules();
    this.onRules?.(this.view.book);
    if (!this.#isUnsettled && !this.view.book.isParadox) return;
    this.#pending.destroyLevel('paradox');
    this.#pending.land();
    this.readRules();
  }

  #check(checks: readonly Check[]): void {
    const pending = this.#pending;
    for (const check of checks) check(this.view, pending);
    pending.land();
    if (pending.drops.length > 0) this.#waves.drop(pending.drops.splice(0));
  }
}
