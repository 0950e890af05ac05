import { INERT } from '../engine/habit.ts';
import type { Plugin } from '../engine/plugin.ts';

export const float1: Plugin = { words: ['FLOAT'], habits: { FLOAT: INERT } };

/** Layers are set a second time, so a rule that is made or broken counts in its own turn. */
export const float2: Plugin = { ...float1, isWatchful: true, checks: { layers: (view) => view.setLayers() } };
