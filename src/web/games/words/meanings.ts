import type { Bilingual } from '../../../core/language.ts';
import { nameIn } from '../../../games/words/tiles.ts';
import { isLetter, type ReservedWord, type Vocabulary } from '../../../games/words/vocabulary.ts';
import { inLanguage } from '../../i18n/language.ts';

const TEAM = {
  en: 'A team. A thing that IS it joins it, and then follows every rule about the team.',
  zh: '一支队伍。什么东西“是”这个队，就加入了它；队伍的规则，队员都要照做。',
};
const COLOUR = { en: 'It takes this colour. Nothing else changes.', zh: '它会变成这种颜色，别的都不变。' };
const LETTER = {
  en: 'A letter. Letters in a line count as the word that they spell.',
  zh: '这是字母。几个字母连在一起拼出英文单词，就能当那个字块用。',
};

const powers = (circuit: string): Bilingual => ({
  en: `While it is there, sentences that begin POWERED${circuit} hold.`,
  zh: `只要它还在，以“通电时${circuit}”开头的句子就生效。`,
});
const powered = (circuit: string): Bilingual => ({
  en: `Goes before a thing: the rule holds only while something is POWER${circuit}.`,
  zh: `放在句首：只有某样东西是“电源${circuit}”，规则才生效。`,
});
const falls = (en: string, zh: string): Bilingual => ({
  en: `It falls ${en} until something blocks it.`,
  zh: `它会一直往${zh}滑，直到被挡住。`,
});
const nudged = (en: string, zh: string): Bilingual => ({
  en: `It takes a step ${en} each turn, whichever way it faces.`,
  zh: `不管朝着哪边，它每回合都往${zh}挪一格。`,
});
const locked = (en: string, zh: string): Bilingual => ({
  en: `Nothing can move it ${en}.`,
  zh: `它没法往${zh}走，也不能被往${zh}推。`,
});

const MEANINGS: Readonly<Record<ReservedWord, Bilingual>> = {
  IS: {
    en: 'Gives a thing a property, or turns it into another thing.',
    zh: '让一样东西有某种本领，或者变成另一样东西。',
  },
  HAS: {
    en: 'When the first thing is destroyed, it leaves the second behind.',
    zh: '前面的东西被毁掉时，会在原地留下后面的东西。',
  },
  MAKE: {
    en: 'Each turn, the first thing makes the second in its own cell.',
    zh: '每走一步，前面的东西就在脚下造出一个后面的东西。',
  },
  AND: { en: 'Joins things, properties or conditions in one sentence.', zh: '把几样东西、本领或条件连进同一句话。' },
  NOT: { en: 'Denies the next word. A denial beats any other rule.', zh: '否定紧跟着的词。否定句总能压过肯定句。' },
  ON: {
    en: 'The rule holds only while it shares a cell with the next thing.',
    zh: '只有和后面的东西同在一格，规则才生效。',
  },
  NEAR: {
    en: 'The rule holds only within one cell of the next thing, corners too.',
    zh: '只有挨着后面的东西（斜着也算），规则才生效。',
  },
  FACING: {
    en: 'The rule holds only while it faces the next thing, or that way.',
    zh: '只有正对着后面的东西或那个方向，规则才生效。',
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
  MOVE: { en: 'It takes a step each turn, and turns round when blocked.', zh: '它每回合自己走一格，被挡住就掉头。' },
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
  WRITE: { en: 'Turns the first thing into the tile of the next word.', zh: '把前面的东西变成后面那个字块。' },
  EAT: {
    en: 'The first thing destroys the second at a touch, even if that would block it.',
    zh: '前面的东西一碰到后面的东西，就把它吃掉，挡路的也照吃。',
  },
  FEAR: {
    en: 'The first thing steps away from the second when it is next to it.',
    zh: '后面的东西一挨过来，前面的东西就躲开一步。',
  },
  FOLLOW: {
    en: 'The first thing turns towards the nearest of the second. It takes no step.',
    zh: '前面的东西总是转向最近的那个后面的东西，但不会自己走。',
  },
  MIMIC: { en: 'The first thing takes every rule of the second.', zh: '后面的东西有什么规则，前面的东西就照着学。' },
  BECOME: { en: 'Turns one thing into another, as IS does, but gives no property.', zh: '把一样东西变成另一样东西。' },
  PLAY: { en: 'A verb that does nothing.', zh: '它能连成句子，但没有任何作用。' },
  IDLE: {
    en: 'Goes before a thing: the rule holds only after you wait.',
    zh: '放在句首：只有你刚按了“等一步”，规则才生效。',
  },
  NEXTTO: {
    en: 'The rule holds only beside the next thing. Corners do not count.',
    zh: '只有后面的东西就在上下左右一格，规则才生效。',
  },
  FACEDBY: {
    en: 'The rule holds only while the next thing is beside it and faces it.',
    zh: '只有后面的东西挨着它，而且正对着它，规则才生效。',
  },
  SEEING: {
    en: 'The rule holds only while the next thing is straight ahead, with nothing in the way.',
    zh: '只有后面的东西在正前方，中间没有挡着的，规则才生效。',
  },
  WITHOUT: {
    en: 'The rule holds only when none of the next thing is left.',
    zh: '只有后面的东西一个都不剩，规则才生效。',
  },
  ABOVE: {
    en: 'The rule holds only above the next thing, however far.',
    zh: '只有后面的东西在它正下方，规则才生效，多远都算。',
  },
  BELOW: {
    en: 'The rule holds only below the next thing, however far.',
    zh: '只有后面的东西在它正上方，规则才生效，多远都算。',
  },
  BESIDELEFT: {
    en: 'The rule holds only to the left of the next thing, however far.',
    zh: '只有后面的东西在它正右边，规则才生效，多远都算。',
  },
  BESIDERIGHT: {
    en: 'The rule holds only to the right of the next thing, however far.',
    zh: '只有后面的东西在它正左边，规则才生效，多远都算。',
  },
  FEELING: {
    en: 'The rule holds only while another rule gives it the next property.',
    zh: '只有别的句子让它有了后面那种本领，规则才生效。',
  },
  LEVEL: { en: 'The board itself, which touches everything on it.', zh: '指整块棋盘。棋盘上的每样东西都碰着它。' },
  WORD: {
    en: 'The thing itself can be read in a sentence, as if it were its own word.',
    zh: '这样东西能当自己的字块用，排进句子里就算数。',
  },
  MORE: { en: 'Each turn it spreads into the free cells beside it.', zh: '它每回合都朝上下左右没有挡着的格子长一格。' },
  SLEEP: { en: 'It takes no step of its own, but can still be pushed.', zh: '它自己不会动，但还能被推走。' },
  BONUS: { en: 'Touch it to collect it. Play goes on.', zh: '你碰到它就把它收走，游戏还要继续。' },
  END: { en: 'Touch it to win, as with WIN.', zh: '和“终点”一样，你碰到它就过关。' },
  DONE: {
    en: 'It vanishes, and leaves nothing behind. When all is done, you win.',
    zh: '它会消失，什么也不留下。万物都消失了就过关。',
  },
  SAFE: { en: 'No danger destroys it.', zh: '什么危险都伤不了它。' },
  STILL: { en: 'Nothing can move it.', zh: '谁也挪不动它，它自己也走不了。' },
  AUTO: { en: 'It takes a step each turn, and never turns round.', zh: '它每回合向前走一格，被挡住也不掉头。' },
  TURN: { en: 'It turns a quarter clockwise each turn.', zh: '它每回合向右转一次。' },
  DETURN: { en: 'It turns a quarter anticlockwise each turn.', zh: '它每回合向左转一次。' },
  REVERSE: { en: 'It steps and falls the opposite way.', zh: '它走路和下落的方向都是反的。' },
  PHANTOM: {
    en: 'It walks through everything, and is lost if it leaves the board.',
    zh: '它能穿过任何东西，走出棋盘就会消失。',
  },
  BOOM: {
    en: 'It blows up, with all in its cell. Each further such rule reaches a cell further.',
    zh: '它会炸掉自己和同一格的东西。这样的句子每多一句，就多炸一圈。',
  },
  BROKEN: { en: 'No other rule applies to it.', zh: '别的规则对它都不起作用。' },
  REVERT: { en: 'It turns back into what it was at first.', zh: '它会变回最初的样子。' },
  HIDE: { en: 'It cannot be seen, but it is still there.', zh: '你看不见它，可它还在那里。' },
  BEST: { en: 'It sparkles. Nothing else changes.', zh: '它会闪闪发光，别的都不变。' },
  SAD: { en: 'It sheds a tear. Nothing else changes.', zh: '它会掉眼泪，别的都不变。' },
  WONDER: { en: 'It looks puzzled. Nothing else changes.', zh: '它头上会冒出问号，别的都不变。' },
  PARTY: { en: 'It wears a party hat. Nothing else changes.', zh: '它会戴上彩色帽子，别的都不变。' },
  PET: { en: 'It wears a bow. Nothing else changes.', zh: '它会系上蝴蝶结，别的都不变。' },
  HAPPY: { en: 'It hums a tune. Nothing else changes.', zh: '它会哼起歌来，别的都不变。' },
  ANGRY: { en: 'It fumes. Nothing else changes.', zh: '它会气鼓鼓的，别的都不变。' },
  GROUP: TEAM,
  POWER: powers(''),
  POWERED: powered(''),
  GROUP2: TEAM,
  POWER2: powers('2'),
  POWERED2: powered('2'),
  GROUP3: TEAM,
  POWER3: powers('3'),
  POWERED3: powered('3'),
  FALLUP: falls('up', '上'),
  NUDGEUP: nudged('up', '上'),
  LOCKEDUP: locked('up', '上'),
  FALL: falls('down', '下'),
  NUDGEDOWN: nudged('down', '下'),
  LOCKEDDOWN: locked('down', '下'),
  FALLLEFT: falls('left', '左'),
  NUDGELEFT: nudged('left', '左'),
  LOCKEDLEFT: locked('left', '左'),
  FALLRIGHT: falls('right', '右'),
  NUDGERIGHT: nudged('right', '右'),
  LOCKEDRIGHT: locked('right', '右'),
  RED: COLOUR,
  ORANGE: COLOUR,
  YELLOW: COLOUR,
  LIME: COLOUR,
  GREEN: COLOUR,
  CYAN: COLOUR,
  BLUE: COLOUR,
  PURPLE: COLOUR,
  PINK: COLOUR,
  ROSY: COLOUR,
  BLACK: COLOUR,
  GREY: COLOUR,
  SILVER: COLOUR,
  WHITE: COLOUR,
  BROWN: COLOUR,
};

export function meaningOf(word: string, vocabulary: Vocabulary): string {
  if (vocabulary.isReserved(word)) return inLanguage(MEANINGS[word]);
  if (isLetter(word)) return inLanguage(LETTER);
  return inLanguage({
    en: `Every ${word.toLowerCase()} on the board. It does nothing until a sentence says so.`,
    zh: `指棋盘上所有的“${nameIn(word, vocabulary, 'zh')}”。没有句子提到它，它就什么也不做。`,
  });
}
