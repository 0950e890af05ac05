import type { PieceKind } from '../../../../games/blocks/pieces.ts';

export type Palette = Readonly<Record<PieceKind, string>>;

export const PALETTES = {
  glass: { I: '#ff7a6b', O: '#8fd8ff', T: '#ffc15a', S: '#b79bff', Z: '#63e2b7', J: '#ff8fc7', L: '#c3e86b' },
  neon: { I: '#ff3d8b', O: '#22e4ff', T: '#b6ff2e', S: '#ff9a1f', Z: '#8f7bff', J: '#ffee3d', L: '#1fffb0' },
  porcelain: { I: '#e9f1ff', O: '#5f8ff0', T: '#9fe0cf', S: '#e3b96f', Z: '#8fc2f5', J: '#e58a7b', L: '#b9aee8' },
  /** After Okabe and Ito's colours, which stay apart under the common colour deficiencies. */
  distinct: { I: '#e8701a', O: '#56b4e9', T: '#f0e442', S: '#2a7fd0', Z: '#f4f4f4', J: '#cc79a7', L: '#00b383' },
} as const satisfies Record<string, Palette>;

export type PaletteName = keyof typeof PALETTES;

export const GARBAGE_COLOUR = '#7d7f9e';
