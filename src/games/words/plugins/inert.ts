import { eachWith, INERT } from '../engine/habit.ts';
import type { Plugin } from '../engine/plugin.ts';
import { LOOKS } from '../vocabulary.ts';

const WORDS = [...LOOKS, 'PLAY'] as const;

/** Words that change how a unit looks or sounds, and nothing else. */
export const inert: Plugin = { words: WORDS, habits: eachWith(WORDS, INERT) };
