import type { Bilingual } from '../../../core/language.ts';
import { type ReservedWord, VOCABULARY_1 } from '../../../games/words/vocabulary.ts';
import { inLanguage } from '../../i18n/language.ts';
import { spell } from './glossary.ts';

const MEANINGS: Readonly<Partial<Record<ReservedWord, Bilingual>>> = {
  IS: {
    en: 'Gives a thing a property, or turns it into another thing.',
    zh: '让一样东西具有某种属性，或变成另一样东西。',
  },
  HAS: {
    en: 'When the first thing is destroyed, it leaves the second behind.',
    zh: '前者被毁掉时，会在原地留下后者。',
  },
  MAKE: {
    en: 'Each turn, the first thing makes the second in its own cell.',
    zh: '每走一步，前者就在脚下造出一个后者。',
  },
  AND: { en: 'Joins things, properties or conditions in one sentence.', zh: '把几样东西、属性或条件连进同一句话。' },
  NOT: { en: 'Denies the next word. A denial beats any other rule.', zh: '否定紧跟着的词。否定句总能压过肯定句。' },
  ON: {
    en: 'The rule holds only while it shares a cell with the next thing.',
    zh: '只有和后者同在一格时，规则才生效。',
  },
  NEAR: {
    en: 'The rule holds only within one cell of the next thing, corners too.',
    zh: '只有紧挨着后者（含斜角）时，规则才生效。',
  },
  FACING: {
    en: 'The rule holds only while it faces the next thing, or that way.',
    zh: '只有正对着后者或那个方向时，规则才生效。',
  },
  LONELY: {
    en: 'Goes before a thing: the rule holds only while it is alone in its cell.',
    zh: '放在句首：只有独占一格时，规则才生效。',
  },
  TEXT: {
    en: 'Every word tile. Words can be pushed unless a rule denies it.',
    zh: '指所有字块。字块总能推动，除非被规则否定。',
  },
  ALL: { en: 'Every kind of thing in the level, but not words.', zh: '指本关的每一种东西，不含字块。' },
  EMPTY: { en: 'Every cell with nothing in it.', zh: '指每一个什么都没有的格子。' },
  YOU: { en: 'You steer it.', zh: '它由你来操纵。' },
  WIN: { en: 'Touch it to win the level.', zh: '你碰到它就过关。' },
  STOP: { en: 'Nothing can move into it.', zh: '它会挡路，谁也进不去。' },
  PUSH: { en: 'It is pushed along, if there is room behind it.', zh: '只要后面有空位，它就能被推动。' },
  PULL: {
    en: 'It follows whatever walks away from it, and blocks the way.',
    zh: '它会跟着从身边走开的东西，也会挡路。',
  },
  SINK: { en: 'Whatever enters it is destroyed, and so is it.', zh: '任何东西碰到它，都会和它一起消失。' },
  DEFEAT: { en: 'It destroys you at a touch, and nothing else.', zh: '你碰到它就会消失，别的东西不受影响。' },
  HOT: { en: 'It destroys anything that melts.', zh: '怕热的东西碰到它就消失。' },
  MELT: { en: 'It is destroyed by anything hot.', zh: '它碰到滚烫的东西就消失。' },
  MOVE: { en: 'It takes a step each turn, and turns round when blocked.', zh: '它每回合自己走一格，受阻就掉头。' },
  SHIFT: { en: 'It carries whatever is on it the way it faces.', zh: '它把上面的东西朝自己的方向送一格。' },
  SWAP: { en: 'It changes places with whatever it meets.', zh: '它和迎面碰上的东西互换位置。' },
  TELE: { en: 'It sends whatever is on it to the next of its kind.', zh: '它把上面的东西传到下一个同类那里。' },
  OPEN: { en: 'It opens something shut, and both are used up.', zh: '它能打开“锁着的”的东西，两者一起消失。' },
  SHUT: { en: 'It is opened by something open, and both are used up.', zh: '它能被“开锁的”的东西打开，两者一起消失。' },
  FLOAT: {
    en: 'It touches only other things that float. It still pushes and is stopped.',
    zh: '它只会碰到同样飘着的东西，但照样能推、会被挡。',
  },
  WEAK: { en: 'It breaks when it touches anything, or is blocked.', zh: '它一碰就碎，撞上障碍也会碎。' },
  UP: { en: 'It faces up.', zh: '它面朝上方。' },
  DOWN: { en: 'It faces down.', zh: '它面朝下方。' },
  LEFT: { en: 'It faces left.', zh: '它面朝左方。' },
  RIGHT: { en: 'It faces right.', zh: '它面朝右方。' },
};

export function meaningOf(word: string): string {
  const meaning = VOCABULARY_1.isReserved(word) && MEANINGS[word];
  if (meaning) return inLanguage(meaning);
  return inLanguage({
    en: `Every ${word.toLowerCase()} on the board. It does nothing until a sentence says so.`,
    zh: `指棋盘上所有的“${spell(word, 'zh')}”。没有句子提到它，它就什么也不做。`,
  });
}
