import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { InputFile } from '../input/entry.ts';
import { MAX_FILES } from '../input/limits.ts';
import { endingOf, isHidden, withoutEnding } from '../input/paths.ts';
import { readFile, readProblem } from './read-file.ts';

/** It stops just past the limit, which is enough for a refusal. A link to a folder is not followed. */
function pathsUnder(root: string): string[] {
  const [folders, paths] = [[root], [] as string[]];
  for (const folder of folders) {
    if (paths.length > MAX_FILES) break;
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (isHidden(entry.name)) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (statSync(path, { throwIfNoEntry: false })?.isFile()) paths.push(path);
    }
  }
  return paths;
}

/** Those beside `file` that have its stem and one of the `endings`, in any case. */
function partsOf(file: string, endings: readonly string[]): string[] {
  const wanted = endings.map((ending) => withoutEnding(basename(file)).toLowerCase() + ending);
  return readdirSync(dirname(file))
    .filter((name) => wanted.includes(name.toLowerCase()))
    .map((name) => join(dirname(file), name));
}

function pathsAt(place: string, endings: readonly string[]): string[] {
  if (place === '-') return [place];
  if (statSync(place).isDirectory()) return pathsUnder(place);
  return endings.includes(endingOf(place)) ? partsOf(place, endings) : [place];
}

/** What `--file` names: a file, or all in a folder. One with an ending of a file set brings the rest of its set. */
export function findFiles(place: string, endings: readonly string[] = []): InputFile[] {
  try {
    return pathsAt(place, endings).map((path) => ({
      path: path.replaceAll(sep, '/'),
      read: (limit) => readFile(path, limit),
    }));
  } catch (error) {
    throw readProblem((error as NodeJS.ErrnoException).path ?? place, error);
  }
}
