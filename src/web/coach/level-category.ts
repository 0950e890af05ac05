import { parOf } from '../../core/layouts.ts';
import type { Summary } from '../../core/replay.ts';
import { inLanguage } from '../i18n/language.ts';
import type { BuiltInLevels, Level } from '../levels/level-source.ts';
import type { Category } from './coach.ts';
import { looseCategory } from './measures.ts';

/** `categoryOf` for a game of built-in levels. */
export const byLevel =
  (levels: BuiltInLevels<Level>) =>
  (summary: Summary): Category => {
    const level = levels.of(summary);
    return level
      ? { key: level.slug, name: inLanguage(level.name), par: parOf(level, summary) }
      : looseCategory(summary);
  };
