import { checksum } from '../../../../core/checksum.ts';

/** Outlines round the middle of a cell of 48 units, each with room for two letters. */
const SHAPES = [
  'M0-20a20 20 0 1 0 .1 0z',
  'M0-22L22 0 0 22-22 0z',
  'M-11-19h22L22 0 11 19h-22L-22 0z',
  'M0-21l21 15-8 26h-26l-8-26z',
  'M-18-17Q0-24 18-17V3Q17 15 0 22-17 15-18 3z',
  'M-19 19V-2C-19-26 19-26 19-2v21z',
  'M-11-11C-13-25 13-25 11-11 25-13 25 13 11 11 13 25-13 25-11 11-25 13-25-13-11-11z',
  'M0-22l7 7h8v8l7 7-7 7v8H7l-7 7-7-7h-8V7l-7-7 7-7v-8h8z',
  'M-12-17h24l10 34h-44z',
  'M0-23C8-12 19-7 19 5c0 22-38 22-38 0 0-12 11-17 19-28z',
  'M-21-17h42L15 0l6 17h-42l6-17z',
];
const HUES = 12;

export interface Token {
  readonly shape: string;
  readonly colour: string;
  readonly letters: string;
}

/** What stands for a noun that has no sprite. It follows from the name alone, so it is the same in every level. */
export function tokenOf(noun: string): Token {
  const hash = Number.parseInt(checksum(noun), 16);
  return {
    shape: SHAPES[hash % SHAPES.length],
    colour: `hsl(${((Math.floor(hash / SHAPES.length) % HUES) * 360) / HUES} 75% 76%)`,
    letters: [...noun].slice(0, 2).join(''),
  };
}
