import type { LegacySave } from '../../../../games/slide/legacy.ts';
import { FIRST_THEME, picturesOf } from '../pictures.ts';

const NEAREST_THEMES: readonly (readonly [RegExp, string])[] = [
  [/animal|动物/i, 'animals'],
  [/sport|运动/i, 'sport'],
  [/girl|beauty|portrait|美女/i, 'portraits'],
  [/person|people|character|人物/i, 'people'],
  [/pok[eé]mon|monster|宝可梦/i, 'monsters'],
];

/** Our picture for a JigsawPuzzles save, which names a folder and counts its pictures from 1. */
export function nearestPicture({ imagePath = '', imageNum = 1 }: Omit<LegacySave, 'board'>): string {
  const theme = NEAREST_THEMES.find(([folder]) => folder.test(imagePath))?.[1] ?? FIRST_THEME;
  const choices = picturesOf(theme);
  return choices[Math.max(imageNum - 1, 0) % choices.length].id;
}
