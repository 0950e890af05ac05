import { playMoves } from '../../../../core/check.ts';
import { startPuzzle } from '../../../../core/game.ts';
import { formatPosition } from '../../../../games/words/notation.ts';
import { words } from '../../../../games/words/rules.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import { type Sentence, sentencesOf } from '../../../../games/words/sentences.ts';
import { isWord } from '../../../../games/words/vocabulary.ts';

const inForce = (scene: Scene): Sentence[] => sentencesOf(scene).filter(({ cancelled }) => !cancelled);

/** The different rules, such as `ROCK IS PUSH`, that are in force in any of `scenes`. */
export const rulesIn = (scenes: readonly Scene[]): string[] => [
  ...new Set(scenes.flatMap(inForce).map((sentence) => sentence.words.join(' '))),
];

/** The rules that come into force as `moves` are played. */
export function rulesMadeBy(scene: Scene, moves: readonly string[]): string[] {
  const start = startPuzzle(words, formatPosition(scene));
  return rulesIn([start, ...playMoves(words, start, moves)]).slice(rulesIn([start]).length);
}

/** The level to search for a win without `rule`. Where that holds from the start, the tiles that only it uses are gone. */
export function levelWithout(scene: Scene, rule: string): string {
  const isRule = (sentence: Sentence): boolean => sentence.words.join(' ') === rule;
  const gone = new Set(inForce(scene).flatMap((sentence) => (isRule(sentence) ? sentence.ids : [])));
  for (const sentence of sentencesOf(scene)) if (!isRule(sentence)) for (const id of sentence.ids) gone.delete(id);
  const cells = scene.cells.map((stack) => stack?.filter(({ id, name }) => !(gone.has(id) && isWord(name))) ?? null);
  return formatPosition({ ...scene, cells });
}
