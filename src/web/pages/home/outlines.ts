import outlines from 'virtual:outlines';
import type { Outline } from '../../../core/outline.ts';

const EMPTY: Outline = { levels: [], lessons: [] };

/** Offline, an outline may be out of reach. The game's plays then show without their levels. */
export const loadOutline = (id: string): Promise<Outline> =>
  outlines[id]?.().then(
    (module) => module.default,
    () => EMPTY,
  ) ?? Promise.resolve(EMPTY);
