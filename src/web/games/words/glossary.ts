import * as v from 'valibot';
import type { Language } from '../../../core/language.ts';
import { isReserved, type ReservedWord } from '../../../games/words/vocabulary.ts';
import { language } from '../../i18n/language.ts';
import { defineSetting } from '../../settings/setting.ts';

export const SLATE = '#232b30';
export const CHALK = '#f3eee2';

type Entry = readonly [chinese: string, colour: string];

/** The nouns that have a sprite, in the palette's order. */
export const DRAWN_NOUNS: ReadonlyMap<string, Entry> = new Map(
  Object.entries<Entry>({
    CAT: ['猫', '#ffb765'],
    FLAG: ['旗', '#ff948a'],
    WALL: ['墙', '#b9c5cf'],
    ROCK: ['石', '#d8bfa4'],
    WATER: ['水', '#86c8f7'],
    LAVA: ['岩浆', '#ff9f68'],
    SKULL: ['骷髅', '#e6e2d6'],
    KEY: ['钥匙', '#ffd95e'],
    DOOR: ['门', '#6fdcc8'],
    BOX: ['箱', '#e8bb7d'],
    TREE: ['树', '#8fd98a'],
    BELT: ['履带', '#aec4ea'],
    FOX: ['狐', '#ff9d80'],
    BIRD: ['鸟', '#c3b1ff'],
    FISH: ['鱼', '#86dcf7'],
    LOVE: ['心', '#ff9fc8'],
    STAR: ['星', '#ffe27a'],
    MOON: ['月', '#f5edb8'],
    CLOUD: ['云', '#d3e2f5'],
    GOOP: ['黏液', '#b6e85c'],
    GRASS: ['草', '#9acb86'],
    FLOOR: ['地砖', '#aab8bf'],
  }),
);

const RESERVED: Readonly<Record<ReservedWord, Entry>> = {
  IS: ['是', CHALK],
  HAS: ['有', CHALK],
  MAKE: ['造', CHALK],
  AND: ['和', CHALK],
  NOT: ['非', '#ff948a'],
  ON: ['在', CHALK],
  NEAR: ['靠近', CHALK],
  FACING: ['面向', CHALK],
  LONELY: ['孤单', CHALK],
  TEXT: ['字', '#f2a9e4'],
  ALL: ['万物', CHALK],
  EMPTY: ['空', '#c5ced4'],
  YOU: ['你', '#6fdcc8'],
  WIN: ['赢', '#ffd95e'],
  STOP: ['停', '#b9c5cf'],
  PUSH: ['推', '#e0b784'],
  PULL: ['拉', '#d9c56f'],
  SINK: ['沉', '#86c0f0'],
  DEFEAT: ['败', '#ff8f85'],
  HOT: ['热', '#ffa060'],
  MELT: ['融', '#aee3f5'],
  MOVE: ['动', '#a5dd72'],
  SHIFT: ['送', '#aebcf2'],
  SWAP: ['换', '#e2a6f0'],
  TELE: ['传', '#c3b1ff'],
  OPEN: ['开', '#f5e391'],
  SHUT: ['关', '#f0a391'],
  FLOAT: ['浮', '#d3e2f5'],
  WEAK: ['脆', '#f5bfd0'],
  UP: ['上', '#cfe0b4'],
  DOWN: ['下', '#cfe0b4'],
  LEFT: ['左', '#cfe0b4'],
  RIGHT: ['右', '#cfe0b4'],
};

const entryOf = (word: string): Entry | undefined => (isReserved(word) ? RESERVED[word] : DRAWN_NOUNS.get(word));

/** Every word that has a Chinese name, by that name. */
export const WORDS_BY_CHINESE: ReadonlyMap<string, string> = new Map(
  [...DRAWN_NOUNS, ...Object.entries(RESERVED)].map(([word, [chinese]]) => [chinese, word]),
);

export const tileLanguageSetting = defineSetting('words.tiles', v.picklist(['app', 'en', 'zh']), 'app');

export const tileLanguage = (): Language =>
  tileLanguageSetting.value === 'app' ? language.value : tileLanguageSetting.value;

/** A word as its tile spells it. A level maker's own noun is the same in both languages. */
export const spell = (word: string, tongue: Language = tileLanguage()): string =>
  (tongue === 'zh' && entryOf(word)?.[0]) || word;

/** A level maker's own noun takes a hue from its letters, which its token shares. */
export function colourOf(word: string): string {
  const hue = (): number => [...word].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 47) % 360, 0);
  return entryOf(word)?.[1] ?? `hsl(${hue()} 75% 78%)`;
}
