import { defineProblems } from '../../core/problem.ts';

export const problems = defineProblems('levelFile', {
  alone: ({ name, partner }: { name: string; partner: string }) => ({
    en: `"${name}" is half of a level. Add "${partner}", which is in the same folder.`,
    zh: `“${name}”只是关卡的一半，还需要同一个文件夹里的“${partner}”。`,
  }),
  damaged: () => ({
    en: 'The .l file is cut off or damaged, or is not a level.',
    zh: '这个 .l 文件不完整、已损坏，或者不是关卡。',
  }),
  noSettings: () => ({
    en: 'The .ld file is damaged: it has no [general] section.',
    zh: '这个 .ld 文件已损坏：里面没有 [general] 一节。',
  }),
  otherVersion: ({ version, known }: { version: number; known: number }) => ({
    en: `The .l file is of version ${version}, and only ${known} is read. Save the level again in the game that made it.`,
    zh: `这个 .l 文件的版本是 ${version}，这里只能读 ${known}。请在原来的游戏里重新保存这一关。`,
  }),
  onlyMaps: () => ({
    en: 'This is a map that leads to levels, and not a puzzle. Choose the whole levelpack.',
    zh: '这是用来选关的地图，不是题目。请选择整个关卡包。',
  }),
  leftOut: ({ word }: { word: string }) => ({
    en: `It uses the word ${word}, which is not played here.`,
    zh: `它用到了“${word}”，这里没有这个词。`,
  }),
  moddedWord: ({ word }: { word: string }) => ({
    en: `It uses the word ${word}, which only a mod gives a meaning.`,
    zh: `它用到了“${word}”，这个词要装了模组才有意思。`,
  }),
  changedWord: ({ word }: { word: string }) => ({
    en: `It uses the word ${word} as another kind of word than it is here.`,
    zh: `它把“${word}”当成了另一类词来用，和这里的不一样。`,
  }),
  unnamedSlot: ({ slot }: { slot: string }) => ({
    en: `It holds a thing that its files do not name (${slot}), perhaps from a mod.`,
    zh: `关卡里有一样东西（${slot}）在文件里没有名字，可能来自模组。`,
  }),
  scripts: () => ({
    en: 'This levelpack has scripts, which are never run here. Some levels may not play as their author meant.',
    zh: '这个关卡包带有脚本，这里不会运行它们。有些关卡玩起来可能和作者想的不一样。',
  }),
});
