import type { JSX } from 'preact';
import { VOCABULARY_2 } from '../../../games/words/vocabulary.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { inLanguage } from '../../i18n/language.ts';
import { keysOf, steeringKeys } from '../../play/key-bindings.ts';
import { sharedKeyRows } from '../../play/wording.ts';
import { KeyList, Lesson } from '../../ui/help.tsx';
import { Glossary } from './rules-panel.tsx';
import { shelvesOf } from './shelves.ts';
import { Thumbnail } from './thumbnail.tsx';
import { wordsText } from './wording.ts';

const t = catalogue({
  law: { en: 'The words are the rules', zh: '字就是规则' },
  lawText: {
    en: 'Words in a line, read across or down, make a rule and light up. CAT IS YOU lets you steer the cat. FLAG IS WIN means that you win by touching the flag. Nothing does anything unless a sentence says so.',
    zh: '字块从左到右或从上到下连成一句话，就会亮起来，成为规则。“猫 是 你”让你操纵猫；“旗子 是 终点”表示碰到旗就过关。没有句子提到的东西，什么作用也没有。',
  },
  push: { en: 'Push them about', zh: '推动字块，改写规则' },
  pushText: {
    en: 'Walk into a word to push it. Break WALL IS STOP, and you can walk through walls. Spell ROCK IS FLAG, and every rock becomes a flag.',
    zh: '朝字块走，就能推动它。拆开“墙 是 挡路的”，就能穿墙而过；拼出“石头 是 旗子”，所有石头都会变成旗。',
  },
  not: { en: 'NOT has the last word', zh: '否定句说了算' },
  notText: {
    en: 'A sentence that another overrules is struck out. The list beside the board shows the rules in force. Tap it, or any word on the board, to see what the words mean.',
    zh: '被别的句子否定的话会被划掉。棋盘旁的列表显示当前的规则；点列表，或点棋盘上的任何一个字，都能看到解释。',
  },
  stuck: { en: 'Nothing is ever lost', zh: '随时可以反悔' },
  stuckText: {
    en: 'Hold Undo to run time backwards. Under More, a nudge points to the idea of a level for free. "Am I stuck?" asks the solver whether you can still win, and takes you back to where you could; like a hint, it marks the play as assisted.',
    zh: '按住“撤销”可以一路倒退。“更多”里的“给点思路”不影响成绩；“还能赢吗？”会请电脑算一算还能不能赢，并带你退回还能赢的地方，它和提示一样，算有电脑帮忙。',
  },
  make: { en: 'Make your own', zh: '自己出题' },
  makeText: {
    en: 'In the editor, paint things and type sentences. The solver tells you as you go whether the level can be won. Win a test to record your own solution, and it shows you any shortcut. Share a level, or a pack of them, by link or file.',
    zh: '在编辑器里画上东西、输入句子，电脑会随时告诉你这一关能不能过。试玩过关会记下你的解法，若有捷径也会指出来。单个关卡或整个关卡包都能用链接或文件分享。',
  },
  glossary: { en: (shelf: string) => `Words: ${shelf.toLowerCase()}`, zh: (shelf: string) => `字块大全：${shelf}` },
  walk: { en: 'Walk', zh: '移动' },
});

export function Help(): JSX.Element {
  return (
    <>
      <Lesson title={t.law} picture={<Thumbnail puzzle="CAT IS YOU ./cat . . flag/. FLAG IS WIN" arrow="R" />}>
        {t.lawText}
      </Lesson>
      <Lesson
        title={t.push}
        picture={<Thumbnail puzzle="CAT WALL . wall/IS . IS wall/YOU STOP . wall/. . cat:u wall" />}
      >
        {t.pushText}
      </Lesson>
      <Lesson title={t.not} picture={<Thumbnail puzzle="ROCK IS PUSH ./. rock cat:l ./ROCK IS NOT PUSH" />}>
        {t.notText}
      </Lesson>
      <Lesson title={t.stuck} picture={<Thumbnail puzzle="WATER IS SINK ./. . water water/cat rock water flag" />}>
        {t.stuckText}
      </Lesson>
      <Lesson title={t.make} picture={<Thumbnail puzzle="ROBOT IS YOU ./robot . belt star/. STAR IS WIN" />}>
        {t.makeText}
      </Lesson>
      <KeyList rows={[[steeringKeys(), t.walk], [keysOf('act'), wordsText.wait], ...sharedKeyRows()]} />
      {shelvesOf(VOCABULARY_2).map(({ title, names }) => (
        <section key={title.en} class="key-list">
          <h2>{t.glossary(inLanguage(title))}</h2>
          <Glossary entries={names} vocabulary={VOCABULARY_2} hasDrills />
        </section>
      ))}
    </>
  );
}
