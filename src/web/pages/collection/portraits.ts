import type { Bilingual } from '../../../core/language.ts';
import { countOf, type Prize } from '../home/progress.ts';

/** A portrait, and what wins it: so many levels of Huarong Dao solved, or so many of them at gold. */
export interface Portrait {
  readonly face: string;
  readonly name: Bilingual;
  readonly story: Bilingual;
  readonly needs: readonly [count: number, of: 'levels' | 'golds'];
}

const portrait = (face: string, needs: Portrait['needs'], name: Bilingual, story: Bilingual): Portrait => ({
  face,
  needs,
  name,
  story,
});

export const PORTRAITS: readonly Portrait[] = [
  portrait(
    'soldier',
    [1, 'levels'],
    { en: 'The Soldier', zh: '小卒' },
    { en: 'The smallest piece, and the one that opens every way.', zh: '个头最小，可每一条路都靠他来打开。' },
  ),
  portrait(
    'huangzhong-tall',
    [3, 'levels'],
    { en: 'Huang Zhong', zh: '黄忠' },
    { en: 'His beard was white, and his arrows never missed.', zh: '胡子都白了，射箭还是百发百中。' },
  ),
  portrait(
    'machao-tall',
    [6, 'levels'],
    { en: 'Ma Chao', zh: '马超' },
    {
      en: 'A rider from the west, so splendid that he was called Ma Chao the Brocade.',
      zh: '来自西凉，银甲白袍，人称“锦马超”。',
    },
  ),
  portrait(
    'zhaoyun-tall',
    [10, 'levels'],
    { en: 'Zhao Yun', zh: '赵云' },
    {
      en: "He rode alone through a whole army to bring back his lord's baby.",
      zh: '在长坂坡单枪匹马，从千军万马中救出了阿斗。',
    },
  ),
  portrait(
    'zhangfei-tall',
    [14, 'levels'],
    { en: 'Zhang Fei', zh: '张飞' },
    { en: 'He held a bridge against an army, with one shout.', zh: '站在当阳桥头大喝一声，吓退了曹操的大军。' },
  ),
  portrait(
    'guanyu-tall',
    [19, 'levels'],
    { en: 'Guan Yu', zh: '关羽' },
    { en: 'He remembered an old kindness, and let Cao Cao pass.', zh: '记得曹操从前的恩情，在华容道放他过去了。' },
  ),
  portrait(
    'caocao',
    [25, 'levels'],
    { en: 'Cao Cao', zh: '曹操' },
    {
      en: 'Beaten at the Red Cliffs, he fled by the Huarong road, and still found something to laugh at three times.',
      zh: '赤壁战败后逃往华容道，一路上居然还大笑了三次。',
    },
  ),
  portrait(
    'huangzhong-wide',
    [2, 'golds'],
    { en: 'Mount Dingjun', zh: '定军山' },
    {
      en: 'Huang Zhong waited on the hill until the enemy tired, and won with one charge.',
      zh: '黄忠在山上耐心等到敌人累了，才一举取胜。',
    },
  ),
  portrait(
    'machao-wide',
    [5, 'golds'],
    { en: 'Tong Pass', zh: '战潼关' },
    {
      en: 'With Ma Chao behind him, Cao Cao threw off his red robe and cut his beard.',
      zh: '马超紧追不放，曹操只好扔了红袍、割了胡子。',
    },
  ),
  portrait(
    'zhaoyun-wide',
    [10, 'golds'],
    { en: 'The Empty Camp', zh: '空营计' },
    {
      en: 'Zhao Yun threw his gates wide open, and the enemy dared not come in.',
      zh: '赵云把营门大大敞开，敌人反而不敢进来。',
    },
  ),
  portrait(
    'zhangfei-wide',
    [15, 'golds'],
    { en: 'The Peach Garden', zh: '桃园结义' },
    {
      en: 'Behind Zhang Fei’s house, three friends swore to be brothers for life.',
      zh: '在张飞家的桃园里，刘、关、张结成了好兄弟。',
    },
  ),
  portrait(
    'guanyu-wide',
    [25, 'golds'],
    { en: 'A Thousand Li Alone', zh: '千里走单骑' },
    { en: 'Guan Yu crossed five passes to find his sworn brother again.', zh: '关羽连过五关，终于回到了大哥身边。' },
  ),
];

/** How many more levels or golds it takes. At 0 it is won. */
export function stillNeeded({ needs: [count, of] }: Portrait, prizes: readonly Prize[]): number {
  const levels = prizes.filter(({ isLevel }) => isLevel);
  return Math.max(count - (of === 'levels' ? levels.length : countOf(levels, 'gold')), 0);
}
