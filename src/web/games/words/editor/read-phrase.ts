import { attempt, defineProblems, excerpt, Problem } from '../../../../core/problem.ts';
import { parseLevel } from '../../../../games/words/notation.ts';
import { WORDS_BY_CHINESE } from '../../../../games/words/tiles.ts';
import { NEWEST } from '../../../../games/words/versions.ts';
import { simplified } from '../../../../input/simplified.ts';

const problems = defineProblems('phrase', {
  notAWord: ({ word }: { word: string }) => ({
    en: `"${word}" cannot be a word. Use one from the palette, or a noun of your own in up to 24 letters.`,
    zh: `“${word}”不能做字块。请用素材栏里的词；自创名词须用字母拼写，最长 24 个。`,
  }),
});

/** What else people type for a word. */
const SPOKEN: Readonly<Record<string, string>> = {
  CAT: '小猫 猫咪',
  FLAG: '旗 旗帜',
  WALL: '墙壁 围墙',
  ROCK: '石 石块 岩石',
  WATER: '河水',
  LAVA: '熔岩',
  SKULL: '骷髅头',
  DOOR: '大门',
  BOX: '箱 盒子 木箱',
  TREE: '树木 大树',
  BELT: '传送带',
  FOX: '狐',
  BIRD: '小鸟',
  FISH: '小鱼',
  LOVE: '心 爱',
  STAR: '星',
  MOON: '月',
  CLOUD: '云朵 白云',
  GOOP: '粘液',
  GRASS: '草地 小草',
  FLOOR: '地板',
  HAS: '有 拥有',
  MAKE: '造 制造',
  AND: '与 且',
  NOT: '非',
  'IS NOT': '不是',
  'HAS NOT': '没有',
  ON: '在',
  NEAR: '接近',
  FACING: '面向 面对 朝向',
  LONELY: '孤独',
  TEXT: '字 文字',
  ALL: '所有 全部 一切',
  EMPTY: '空',
  YOU: '我',
  WIN: '赢 胜利 获胜',
  STOP: '停 停止 阻挡',
  PUSH: '推 推动 可推',
  PULL: '拉 拉动 可拉',
  SINK: '沉 下沉 沉没',
  DEFEAT: '败 失败 输',
  HOT: '热 烫',
  MELT: '融 融化 熔化',
  MOVE: '动 移动',
  SHIFT: '送',
  SWAP: '换 交换',
  TELE: '传',
  OPEN: '开 打开',
  SHUT: '关 关闭',
  FLOAT: '浮 漂浮 悬浮',
  WEAK: '脆 脆弱',
  UP: '上',
  DOWN: '下',
  LEFT: '左',
  RIGHT: '右',
};

const BY_CHINESE = new Map([
  ...Object.entries(SPOKEN).flatMap(([words, spoken]) => spoken.split(' ').map((name) => [name, words] as const)),
  ...[...WORDS_BY_CHINESE].map(([name, word]) => [name.replace(/的$/, ''), word] as const),
]);

/** Chinese is written without spaces, so its known words are matched first, the longest before the rest. 的 is optional. */
const CHINESE = [...BY_CHINESE.keys()].sort((one, other) => other.length - one.length).join('|');
const TOKEN = new RegExp(`(${CHINESE})的?|\\p{sc=Han}|@?[^\\s\\p{sc=Han},.、。@]+|@`, 'gu');

/** The word tiles of a typed sentence, in either language and any case: `cat is you`, `猫是你`, `石头不是能推的`. `@w` is a letter. */
export function readPhrase(text: string, version = NEWEST): string[] {
  return [...simplified(text.normalize('NFKC')).matchAll(TOKEN)].flatMap(([token, name]) => {
    const known = BY_CHINESE.get(name);
    if (known) return known.split(' ');
    const word = token.toUpperCase();
    const alone = attempt(() => parseLevel(`rules: ${version.number}/${word}`));
    if (alone instanceof Problem || alone.cells[0]?.[0]?.name !== word)
      throw problems.notAWord({ word: excerpt(token) });
    return word;
  });
}
