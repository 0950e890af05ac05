import { levelFinder } from '../../../core/level-finder.ts';
import { allOrNothing } from './all-or-nothing.ts';
import { betweenTheLines } from './between-the-lines.ts';
import { creatureHabits } from './creature-habits.ts';
import { firstWords } from './first-words.ts';
import { forcesOfNature } from './forces-of-nature.ts';
import { lastWords } from './last-words.ts';
import type { Chapter, Level } from './level.ts';
import { lockAndKey } from './lock-and-key.ts';
import { mindYourStep } from './mind-your-step.ts';
import { movingParts } from './moving-parts.ts';
import { smallPrint } from './small-print.ts';
import { spellingTest } from './spelling-test.ts';
import { theBigPicture } from './the-big-picture.ts';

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
  forcesOfNature,
  creatureHabits,
  spellingTest,
  theBigPicture,
  betweenTheLines,
];

export const levels: readonly Level[] = chapters.flatMap((chapter) => chapter.levels);

export const findLevel = levelFinder(levels);
