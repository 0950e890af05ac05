import type { Bilingual } from '../../core/language.ts';
import { defineProblems, excerpt } from '../../core/problem.ts';
import { type PlaySource, puzzleKey } from '../play/source.ts';

interface Level {
  readonly slug: string;
  readonly name: Bilingual;
  readonly puzzle: string;
}

const problems = defineProblems('level', {
  unknown: ({ slug }: { slug: string }) => ({
    en: `There is no level called "${slug}".`,
    zh: `没有名为“${slug}”的关卡。`,
  }),
});

export const levelPath = (game: string, { slug }: Level): string => `/${game}?level=${slug}`;

/** The source for `?level=SLUG`, given the level that the game found under that name. */
export function levelSource(game: string, asked: string, level: Level | undefined): PlaySource {
  if (!level) throw problems.unknown({ slug: excerpt(asked) });
  const { slug, name, puzzle } = level;
  return {
    // If a level is ever mended, plays of its old form stay in the history and are not resumed.
    slot: `level/${slug}/${puzzleKey(puzzle)}`,
    path: levelPath(game, level),
    title: name,
    deal: () => ({ puzzle, origin: { kind: 'level', slug } }),
  };
}
