/** The last part of a path, such as `12level.l`. */
export const nameIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Empty, or ending in `/`. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** With its dot, in lower case. */
export const endingOf = (path: string): string => /\.[^./]*$/.exec(path)?.[0].toLowerCase() ?? '';

export const withoutEnding = (path: string): string => path.slice(0, path.length - endingOf(path).length);

/** What a system or an archiver leaves beside people's files, such as `.git` and `__MACOSX`. */
export const isHidden = (path: string): boolean => /(^|\/)(\.[^./]|__MACOSX(\/|$))/.test(path);

let collator: Intl.Collator | undefined;

/** `2level` comes before `10level`. */
export function byPath(one: string, other: string): number {
  // It takes milliseconds to start, which one file need not wait for.
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(one, other);
}

/** A lone file's name without its ending, or that of the innermost folder that holds all of several. */
export function sharedName(paths: readonly string[]): string {
  if (paths.length === 1) return withoutEnding(nameIn(paths[0]));
  let folder = folderOf(paths[0] ?? '');
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return nameIn(folder.slice(0, -1));
}
