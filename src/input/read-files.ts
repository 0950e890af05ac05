import { orProblem, Problem } from '../core/problem.ts';
import { MEGABYTE } from '../core/solver.ts';
import { decodeText } from './decode.ts';
import type { Dialect } from './dialect.ts';
import { loadDialect } from './dialects/index.ts';
import type { Batch, Entry, InputFile } from './entry.ts';
import type { AnyGoal } from './goals.ts';
import { MAX_BATCH_MEGABYTES, MAX_FILES, MAX_INPUT_BYTES } from './limits.ts';
import { byPath, endingOf, sharedName } from './paths.ts';
import { problems } from './problems.ts';
import { readPuzzles } from './read-puzzles.ts';

/** Among several files, these are taken for text. One that is chosen alone may have any name. */
const TEXT_ENDINGS = ['.txt', '.csv', '.tsv', '.json', '.jsonl'];
const FILES_AT_A_TIME = 8;

const among = (files: readonly InputFile[], endings: readonly string[] = []): InputFile[] =>
  files.filter(({ path }) => endings.includes(endingOf(path)));

const refused = (problem: Problem): Batch => ({ entries: [{ line: 1, problem }] });

/** The same files, which refuse to be read once they have together passed the limit. */
function metered(files: readonly InputFile[]): InputFile[] {
  let [count, total] = [0, 0];
  return files.map(({ path, read }) => ({
    path,
    async read(limit) {
      const bytes = await read(limit);
      total += bytes.length;
      // A zip's files are at hand at once, and hundreds of them would hold up a page.
      if (++count % FILES_AT_A_TIME === 0) await new Promise((resolve) => setTimeout(resolve));
      if (total > MAX_BATCH_MEGABYTES * MEGABYTE) throw problems.tooLarge({ megabytes: MAX_BATCH_MEGABYTES });
      return bytes;
    },
  }));
}

/** A paste, or the bytes of a text file. */
export async function readText(game: string, input: Uint8Array | string, goals?: AnyGoal): Promise<Batch> {
  const text = await orProblem(decodeText(input));
  return text instanceof Problem ? refused(text) : { text, entries: await readPuzzles(game, text, goals) };
}

async function readTexts(game: string, files: readonly InputFile[], goals?: AnyGoal): Promise<Entry[]> {
  const found: Entry[][] = [];
  for (const { path, read } of files.toSorted((one, other) => byPath(one.path, other.path))) {
    const entries = await readPuzzles(game, await read(MAX_INPUT_BYTES), goals);
    found.push(entries.map((entry) => ({ ...entry, file: path })));
  }
  return found.flat();
}

async function readBatch({ game, fileSet }: Dialect, chosen: readonly InputFile[], goals?: AnyGoal): Promise<Batch> {
  const endings = [...(fileSet?.endings ?? []), ...TEXT_ENDINGS];
  let files = [...chosen];
  // A zip that lies beside level files is, as a rule, the one that they came out of.
  for (const zip of among(chosen, fileSet?.endings).length > 0 ? [] : among(chosen, ['.zip'])) {
    const { unzip } = await import('./zip.ts');
    files = files.concat(await unzip(zip, (path) => endings.includes(endingOf(path))));
    if (files.length > MAX_FILES) break;
  }
  if (files.length > MAX_FILES) throw problems.tooManyFiles({ max: MAX_FILES });
  if (fileSet && among(files, fileSet.endings).length > 0) return fileSet.read(metered(files));
  const texts = files.length === 1 && endingOf(files[0].path) !== '.zip' ? files : among(files, TEXT_ENDINGS);
  if (texts.length === 1) return readText(game, await texts[0].read(MAX_INPUT_BYTES), goals);
  if (texts.length === 0) throw problems.noPuzzleFiles({ endings: endings.join(' ') });
  return { entries: await readTexts(game, metered(texts), goals) };
}

/** Reads a file, several, a folder's or a zip's. What stops them all is given as the only entry. */
export async function readFiles(game: string, files: readonly InputFile[], goals?: AnyGoal): Promise<Batch> {
  const batch = await orProblem(readBatch(await loadDialect(game), files, goals));
  return batch instanceof Problem ? refused(batch) : { ...batch, name: sharedName(files.map(({ path }) => path)) };
}

/** What was read, for whatever goes on to show it: level files hold characters that are not ours. */
export async function forShowing(batch: Batch): Promise<Batch> {
  if (!batch.levelpack) return batch;
  const { withStandIns } = await import('./level-files/stand-ins.ts');
  const entries = batch.entries.map((entry) =>
    'puzzle' in entry ? { ...entry, puzzle: withStandIns(entry.puzzle) } : entry,
  );
  return { ...batch, entries };
}
