import { type ReservedWord, VOCABULARY_1 } from './vocabulary.ts';

/** How a word's tile looks, on screen and on paper. */
export type TileFace = readonly [chinese: string, colour: string];

export const CHALK = '#f3eee2';

/** The nouns that have a sprite, in the palette's order. */
export const DRAWN_NOUNS: ReadonlyMap<string, TileFace> = new Map(
  Object.entries<TileFace>({
    CAT: ['猫', '#ffb765'],
    FLAG: ['旗子', '#ff948a'],
    WALL: ['墙', '#b9c5cf'],
    ROCK: ['石头', '#d8bfa4'],
    WATER: ['水', '#86c8f7'],
    LAVA: ['岩浆', '#ff9f68'],
    SKULL: ['骷髅', '#e6e2d6'],
    KEY: ['钥匙', '#ffd95e'],
    DOOR: ['门', '#6fdcc8'],
    BOX: ['箱子', '#e8bb7d'],
    TREE: ['树', '#8fd98a'],
    BELT: ['履带', '#aec4ea'],
    FOX: ['狐狸', '#ff9d80'],
    BIRD: ['鸟', '#c3b1ff'],
    FISH: ['鱼', '#86dcf7'],
    LOVE: ['爱心', '#ff9fc8'],
    STAR: ['星星', '#ffe27a'],
    MOON: ['月亮', '#f5edb8'],
    CLOUD: ['云', '#d3e2f5'],
    GOOP: ['黏液', '#b6e85c'],
    GRASS: ['草', '#9acb86'],
    FLOOR: ['地砖', '#aab8bf'],
  }),
);

/** A row of Chinese tiles must read as a sentence, so a property is a noun or ends in 的: 旗子是终点, 墙是不挡路的. */
const RESERVED: Readonly<Partial<Record<ReservedWord, TileFace>>> = {
  IS: ['是', CHALK],
  HAS: ['藏着', CHALK],
  MAKE: ['造出', CHALK],
  AND: ['和', CHALK],
  NOT: ['不', '#ff948a'],
  ON: ['踩着', CHALK],
  NEAR: ['靠近', CHALK],
  FACING: ['对着', CHALK],
  LONELY: ['孤单的', CHALK],
  TEXT: ['字块', '#f2a9e4'],
  ALL: ['万物', CHALK],
  EMPTY: ['空地', '#c5ced4'],
  YOU: ['你', '#6fdcc8'],
  WIN: ['终点', '#ffd95e'],
  STOP: ['挡路的', '#b9c5cf'],
  PUSH: ['能推的', '#e0b784'],
  PULL: ['能拉的', '#d9c56f'],
  SINK: ['陷阱', '#86c0f0'],
  DEFEAT: ['危险的', '#ff8f85'],
  HOT: ['滚烫的', '#ffa060'],
  MELT: ['怕热的', '#aee3f5'],
  MOVE: ['会走的', '#a5dd72'],
  SHIFT: ['流动的', '#aebcf2'],
  SWAP: ['换位的', '#e2a6f0'],
  TELE: ['传送的', '#c3b1ff'],
  OPEN: ['开锁的', '#f5e391'],
  SHUT: ['锁着的', '#f0a391'],
  FLOAT: ['飘着的', '#d3e2f5'],
  WEAK: ['易碎的', '#f5bfd0'],
  UP: ['朝上的', '#cfe0b4'],
  DOWN: ['朝下的', '#cfe0b4'],
  LEFT: ['朝左的', '#cfe0b4'],
  RIGHT: ['朝右的', '#cfe0b4'],
};

/** A level maker's own noun has none. */
export const faceOf = (word: string): TileFace | undefined =>
  VOCABULARY_1.isReserved(word) ? RESERVED[word] : DRAWN_NOUNS.get(word);

/** Every word that has a Chinese name, by that name. */
export const WORDS_BY_CHINESE: ReadonlyMap<string, string> = new Map(
  [...DRAWN_NOUNS, ...Object.entries(RESERVED)].map(([word, [chinese]]) => [chinese, word]),
);
