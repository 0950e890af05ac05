import type { Bilingual } from '../../core/language.ts';
import type { Summary } from '../../core/replay.ts';
import { inLanguage } from '../i18n/language.ts';
import type { Category } from './coach.ts';
import { looseCategory } from './measures.ts';

type FindLevel = (slug: string) => { readonly name: Bilingual; readonly par: number } | undefined;

/** `categoryOf` for a game of built-in levels. */
export const byLevel =
  (findLevel: FindLevel) =>
  (summary: Summary): Category => {
    const { origin } = summary;
    const level = origin.kind === 'level' && findLevel(origin.slug);
    return level ? { key: origin.slug, name: inLanguage(level.name), par: level.par } : looseCategory(summary);
  };
