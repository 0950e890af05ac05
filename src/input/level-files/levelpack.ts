import { attempt, excerpt, Problem } from '../../core/problem.ts';
import { decodeBytes } from '../decode.ts';
import type { Batch, Entry, InputFile } from '../entry.ts';
import { MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES } from '../limits.ts';
import { byPath, endingOf, folderOf, nameIn, withoutEnding } from '../paths.ts';
import { problems as inputProblems } from '../problems.ts';
import { levelText } from './level.ts';
import { inMapOrder } from './order.ts';
import { problems } from './problems.ts';
import { parseSettings, type Settings, textIn } from './settings.ts';

const WORLD_FILE = 'world_data.txt';
const PARTNERS: Readonly<Record<string, string>> = { '.l': '.ld', '.ld': '.l' };
const MAP = '1';

/** The files of one folder, by their names in lower case. */
type Folder = ReadonlyMap<string, InputFile>;

async function settingsIn(file: InputFile | undefined): Promise<Settings | undefined> {
  const bytes = await file?.read(MAX_INPUT_BYTES);
  if (bytes && bytes.length > MAX_INPUT_BYTES) throw inputProblems.tooLarge({ megabytes: MAX_INPUT_MEGABYTES });
  return bytes && parseSettings(await decodeBytes(bytes));
}

async function readLevel(halves: readonly InputFile[], settings: Settings | undefined): Promise<Entry> {
  const [{ path, read }] = halves;
  const stem = withoutEnding(nameIn(path));
  const place = { line: 1, file: path, title: (settings && textIn(settings, 'name')) ?? stem };
  if (halves.length === 1) {
    const names = { name: excerpt(nameIn(path), 60), partner: excerpt(stem, 60) + PARTNERS[endingOf(path)] };
    return { ...place, problem: problems.alone(names) };
  }
  if (!settings) return { ...place, problem: problems.noSettings() };
  const bytes = await read(MAX_INPUT_BYTES);
  const puzzle = attempt(() => levelText(bytes, settings));
  return puzzle instanceof Problem ? { ...place, problem: puzzle } : { ...place, puzzle };
}

async function readFolder(folder: Folder): Promise<{ world?: Settings; entries: Entry[] }> {
  const world = await settingsIn(folder.get(WORLD_FILE));
  const levels = new Map<string, Settings | undefined>();
  for (const name of folder.keys()) {
    const stem = withoutEnding(name);
    if (endingOf(name) in PARTNERS && !levels.has(stem)) levels.set(stem, await settingsIn(folder.get(`${stem}.ld`)));
  }
  const entries: Entry[] = [];
  for (const stem of inMapOrder(world, levels)) {
    const settings = levels.get(stem);
    const halves = Object.keys(PARTNERS).flatMap((ending) => folder.get(stem + ending) ?? []);
    if (settings?.('general', 'leveltype') !== MAP) entries.push(await readLevel(halves, settings));
  }
  return { world, entries };
}

function foldersOf(files: readonly InputFile[]): Folder[] {
  const folders = new Map<string, Map<string, InputFile>>();
  for (const file of files.toSorted((one, other) => byPath(one.path, other.path))) {
    const folder = folders.get(folderOf(file.path)) ?? new Map<string, InputFile>();
    folders.set(folderOf(file.path), folder.set(nameIn(file.path).toLowerCase(), file));
  }
  return [...folders.values()];
}

/** The puzzles among the original game's level files, a folder at a time, each in the order of its map. */
export async function readLevelpack(files: readonly InputFile[]): Promise<Batch> {
  const read = [];
  for (const folder of foldersOf(files)) read.push(await readFolder(folder));
  const entries = read.flatMap((folder) => folder.entries);
  if (entries.length === 0) throw problems.onlyMaps();
  const worlds = read.flatMap(({ world }) => world ?? []);
  const hasScripts =
    worlds.some((world) => world('general', 'mods') === '1') || files.some(({ path }) => endingOf(path) === '.lua');
  const only = worlds.length === 1 ? worlds[0] : undefined;
  const [title, author] = (['name', 'author'] as const).map((key) => only && textIn(only, key));
  return { entries, levelpack: { title, author, warning: hasScripts ? problems.scripts() : undefined } };
}
