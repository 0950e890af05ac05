import { attempt, Problem } from '../../core/problem.ts';
import { Engine } from './engine/engine.ts';
import { trait } from './engine/lexicon.ts';
import { namedBy, nounsOf, rulesOf } from './engine/rule.ts';
import { findRuns, readRun, type Spelt } from './engine/runs.ts';
import type { Scene } from './scene.ts';
import type { Property } from './vocabulary.ts';

export interface Sentence {
  readonly words: readonly string[];
  /** The units that spell it: tiles, letters, and objects that are WORD. */
  readonly ids: readonly number[];
  /** The same for each word. Only letters take more than one. */
  readonly idsByWord: readonly (readonly number[])[];
  /** Whether other sentences overrule all of it, as ROCK IS NOT PUSH does ROCK IS PUSH. */
  readonly cancelled: boolean;
  /** The tiles to strike out: all of a cancelled sentence, or else the targets that are overruled. */
  readonly struckIds: readonly number[];
}

const known = new WeakMap<Scene, readonly Sentence[]>();

function describe({ board, view }: Engine, { syntax, tokens }: Spelt): Sentence {
  const { lexicon, units } = board;
  const idsOf = (start: number, end: number): number[][] =>
    tokens.slice(start, end).map(({ pieces }) => pieces.map(({ rank }) => units[rank].id));
  const idsByWord = idsOf(syntax.start, syntax.end);
  const ids = idsByWord.flat();
  const subjects = syntax.subjects.map((term) => namedBy(lexicon, term));
  const nouns = subjects.flatMap((subject) => nounsOf(lexicon, subject));
  const rules = rulesOf(lexicon, syntax, subjects[0], 0);
  const overruled = syntax.targets.filter(
    (_, index) => nouns.length > 0 && nouns.every((noun) => view.book.cancels(noun, rules[index])),
  );
  const cancelled = overruled.length === syntax.targets.length;
  const struckIds = cancelled ? ids : overruled.flatMap(({ from, at }) => idsOf(from, at + 1).flat());
  const words = tokens.slice(syntax.start, syntax.end).map(({ word }) => word);
  return { words, ids, idsByWord, cancelled, struckIds };
}

function read(scene: Scene): Sentence[] {
  const engine = attempt(() => new Engine(scene));
  if (engine instanceof Problem) return [];
  const { board, wordObjects } = engine;
  const spelt = board.withWords(wordObjects, () =>
    findRuns(board)
      .sort((a, b) => a - b)
      .flatMap((run) => readRun(board, run)),
  );
  return spelt.map((sentence) => describe(engine, sentence));
}

/**
 * The sentences on the board, in reading order, without the hidden ones; none if they are too complex to read.
 * A play's scenes give the very same list until a word changes.
 */
export function sentencesOf(scene: Scene): readonly Sentence[] {
  const sentences = known.get(scene) ?? read(scene);
  known.set(scene, sentences);
  return sentences;
}

/** For a turn that changed no word. */
export function keepSentences(before: Scene, after: Scene): void {
  known.set(after, sentencesOf(before));
}

/** For each of `properties`, the ids of the units that have it now. EMPTY's id is -1, and that of the level itself -2. */
export function idsThatAre(scene: Scene, properties: readonly Property[]): number[][] {
  const ids = attempt(() => {
    const { board, view } = new Engine(scene);
    return properties
      .map(trait)
      .map((property) => [
        ...view.all(property).map((piece) => board.units[piece.rank]?.id ?? -1),
        ...(view.is(view.level, property) ? [-2] : []),
      ]);
  });
  return ids instanceof Problem ? properties.map(() => []) : ids;
}

/** Those of `properties` that the board itself has now. */
export function whatLevelIs(scene: Scene, properties: readonly Property[]): Property[] {
  const held = attempt(() => {
    const { view } = new Engine(scene);
    return properties.filter((property) => view.is(view.level, trait(property)));
  });
  return held instanceof Problem ? [] : held;
}
