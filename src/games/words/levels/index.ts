import { allOrNothing } from './all-or-nothing.ts';
import { firstWords } from './first-words.ts';
import { lastWords } from './last-words.ts';
import type { Chapter, Level } from './level.ts';
import { lockAndKey } from './lock-and-key.ts';
import { mindYourStep } from './mind-your-step.ts';
import { movingParts } from './moving-parts.ts';
import { smallPrint } from './small-print.ts';

export type { Chapter, Level };

/** In the order of play: a level relies only on words that it or an earlier one teaches. */
export const chapters: readonly Chapter[] = [
  firstWords,
  mindYourStep,
  lockAndKey,
  movingParts,
  smallPrint,
  allOrNothing,
  lastWords,
];

export const levels: readonly Level[] = chapters.flatMap((chapter) => chapter.levels);

const folded = (name: string): string => name.toLowerCase().replace(/[\s-]+/g, '');

const levelsByName = new Map(
  levels.flatMap((level) => [level.slug, level.name.en, level.name.zh].map((key) => [folded(key), level] as const)),
);

/** Finds a level by its slug or its name in either language, ignoring case, spaces and hyphens. */
export const findLevel = (name: string): Level | undefined => levelsByName.get(folded(name));
