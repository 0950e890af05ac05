import { attempt, Problem } from '../../core/problem.ts';
import { Engine } from './engine/engine.ts';
import { bits } from './engine/lexicon.ts';
import { ruleOf, subjectsOf } from './engine/rulebook.ts';
import { findRuns, readRun, type Spelt } from './engine/runs.ts';
import type { Scene } from './scene.ts';
import type { Property } from './vocabulary.ts';

export interface Sentence {
  readonly words: readonly string[];
  /** The tile that spells each word. */
  readonly ids: readonly number[];
  /** Whether other sentences overrule all of it, as ROCK IS NOT PUSH does ROCK IS PUSH. */
  readonly cancelled: boolean;
  /** The tiles to strike out: all of a cancelled sentence, or else the targets that are overruled. */
  readonly struckIds: readonly number[];
}

const known = new WeakMap<Scene, readonly Sentence[]>();

function describe({ board, view }: Engine, { syntax, tiles }: Spelt): Sentence {
  const { lexicon, units } = board;
  const spelling = tiles.slice(syntax.start, syntax.end).map((tile) => units[tile.rank]);
  const ids = spelling.map((unit) => unit.id);
  const nouns = subjectsOf(lexicon, syntax);
  const overruled = syntax.targets.filter((target) => {
    const rule = ruleOf(lexicon, syntax, target);
    return nouns.length > 0 && nouns.every((noun) => view.book.cancels(noun, rule));
  });
  const cancelled = overruled.length === syntax.targets.length;
  const struckIds = cancelled
    ? ids
    : overruled.flatMap(({ from, at }) => ids.slice(from - syntax.start, at + 1 - syntax.start));
  return { words: spelling.map((unit) => unit.name), ids, cancelled, struckIds };
}

function read(scene: Scene): Sentence[] {
  const engine = attempt(() => new Engine(scene));
  if (engine instanceof Problem) return [];
  return findRuns(engine.board)
    .sort((a, b) => a - b)
    .flatMap((run) => readRun(engine.board, run))
    .map((spelt) => describe(engine, spelt));
}

/**
 * The sentences on the board, in reading order, without the hidden TEXT IS PUSH; none if they are too complex to read.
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

/** For each of `properties`, the ids of the units that have it now. EMPTY's id is -1. */
export function idsThatAre(scene: Scene, properties: readonly Property[]): number[][] {
  const ids = attempt(() => {
    const { board, view } = new Engine(scene);
    return properties.map((property) => view.all(bits(property)).map((piece) => board.units[piece.rank]?.id ?? -1));
  });
  return ids instanceof Problem ? properties.map(() => []) : ids;
}
