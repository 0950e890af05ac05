import { isDirection } from '../../../core/direction.ts';
import type { Scene } from '../../../games/words/scene.ts';
import type { Sentence } from '../../../games/words/sentences.ts';
import { nameIn } from '../../../games/words/tiles.ts';
import { isLetter, isWord, type Vocabulary } from '../../../games/words/vocabulary.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { directionName } from '../../i18n/common.ts';
import { language } from '../../i18n/language.ts';
import { showsFacing } from './draw/sprites.ts';
import { spell } from './glossary.ts';
import { type Point, seenAt, traitsOf } from './traits.ts';

export const wordsText = catalogue({
  board: { en: 'Board', zh: '棋盘' },
  rules: { en: 'Rules', zh: '规则' },
  wait: { en: 'Wait', zh: '等一步' },
  move: { en: (way: string) => `Move ${way}`, zh: (way: string) => `向${way}走` },
  edge: { en: 'edge', zh: '边界' },
  word: { en: (word: string) => `word ${word}`, zh: (word: string) => `“${word}”字块` },
  letter: { en: (letter: string) => `letter ${letter}`, zh: (letter: string) => `字母 ${letter}` },
  facing: {
    en: (name: string, way: string) => `${name} facing ${way}`,
    zh: (name: string, way: string) => `朝${way}的${name}`,
  },
  list: { en: (parts: string[]) => parts.join(', '), zh: (parts: string[]) => parts.join('，') },
  noYou: { en: 'Nothing is YOU.', zh: '没有东西是“你”了。' },
  tooComplex: { en: 'Too complex to go on.', zh: '棋盘上太乱了，没法继续。' },
  levelEnded: { en: 'The level itself became something else.', zh: '整个关卡变成了别的东西。' },
  levelDestroyed: { en: 'The whole level was destroyed.', zh: '整个关卡都被毁掉了。' },
  level: { en: (number: number) => `Level ${number}`, zh: (number: number) => `第 ${number} 关` },
  edit: { en: 'Open in the editor', zh: '在编辑器中打开' },
});

export const describeMove = (move: string): string =>
  isDirection(move) ? wordsText.move(directionName[move]) : wordsText.wait;

/** The method writes words as the English tiles do. */
export const spellGoal = (goal: string, vocabulary: Vocabulary): string =>
  goal.replace(/\b[A-Z][A-Z\d_]+\b/g, (word) => spell(word, vocabulary));

/** An object or a tile, as it is spoken. */
export function nameOf(name: string, vocabulary: Vocabulary): string {
  const spelt = nameIn(name, vocabulary, language.value);
  return isLetter(name) ? wordsText.letter(spelt) : isWord(name) ? wordsText.word(spelt) : spelt;
}

export const sentenceText = ({ words }: Sentence, vocabulary: Vocabulary): string =>
  words.map((word) => nameIn(word, vocabulary, language.value)).join(' ');

/** Empty for an empty cell. A facing is told wherever the board shows one. */
export function describeCell(scene: Scene, { x, y }: Point): string {
  if (!scene.cells[y * scene.width + x]) return wordsText.edge;
  const { heading } = traitsOf(scene);
  const { vocabulary } = scene.version;
  return wordsText.list(
    seenAt(scene, { x, y }).map(({ id, name, facing }) => {
      const called = nameOf(name, vocabulary);
      return showsFacing(name) || heading.has(id) ? wordsText.facing(called, directionName[facing]) : called;
    }),
  );
}
