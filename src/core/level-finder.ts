import type { Bilingual } from './language.ts';

const folded = (name: string): string => name.toLowerCase().replace(/[\s-]+/g, '');

/** Finds a level by its slug or its name in either language, ignoring case, spaces and hyphens. */
export function levelFinder<Level extends { readonly slug: string; readonly name: Bilingual }>(
  levels: readonly Level[],
): (name: string) => Level | undefined {
  let byName: Map<string, Level> | undefined;
  return (name) => {
    byName ??= new Map(
      levels.flatMap((level) => [level.slug, level.name.en, level.name.zh].map((key) => [folded(key), level] as const)),
    );
    return byName.get(folded(name));
  };
}
