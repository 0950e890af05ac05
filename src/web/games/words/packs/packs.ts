import * as v from 'valibot';
import { type Pack, readPack } from '../../../../core/pack.ts';
import { claimsToBePack } from '../../../../core/pack-format.ts';
import { attempt, defineProblems } from '../../../../core/problem.ts';
import { words } from '../../../../games/words/rules.ts';
import { routes } from '../../../platform/routes.ts';
import { decodeFragment, encodeFragment, isSharedFragment } from '../../../share/fragment.ts';
import { fitsInLink, worksheetPath } from '../../../share/links.ts';
import { Collection } from '../../../storage/collection.ts';

const problems = defineProblems('packs', {
  missing: () => ({
    en: 'This pack is not on this device. Ask for its link or its file.',
    zh: '本机没有这个关卡包，请向做它的人要链接或文件。',
  }),
});

const bilingual = v.object({ en: v.string(), zh: v.string() });

/** What a player's own copy holds besides the pack. It is never shared. */
const notes = v.object({
  /** The levels of an import that cannot be played, and why. */
  leftOut: v.optional(v.array(v.object({ title: v.string(), reason: bilingual }))),
  warning: v.optional(bilingual),
  /** Levels that were solved before an update changed them, by the `puzzleKey` of their text. */
  solvedEarlier: v.optional(v.array(v.string())),
});

export type PackNotes = v.InferOutput<typeof notes>;

/** Only what a list needs is checked here, so that a pack of a newer format is kept, and refused when it is opened. */
export const packs = new Collection(
  'words-pack',
  v.looseObject({
    title: v.string(),
    levels: v.array(v.looseObject({ puzzle: v.string() })),
    notes: v.optional(notes),
  }),
);

/** A pack on this device, or its level `number`, from 1. */
export const packPath = (key: string, number?: number): string =>
  routes.game('words').to({ pack: key, number: number?.toString() });

/** The path that carries a whole pack to another device. */
export const sharedPackPath = (pack: Pack): string => `/words${encodeFragment(pack)}`;

/** A pack's worksheet. Its address carries the levels to any device, unless they are too many for one. */
export function packWorksheetPath(key: string, { title, levels }: Pack): string {
  const puzzles = levels.map(({ puzzle }) => puzzle);
  const path = worksheetPath('words', puzzles, title);
  return fitsInLink(path) ? path : routes.worksheet.to({ game: 'words', title, pack: key });
}

/** The unchecked pack in a link, if that is what the link holds. */
export function packInFragment(fragment: string): unknown {
  const shared = isSharedFragment(fragment) ? attempt(() => decodeFragment(fragment)) : undefined;
  return claimsToBePack(words.id, shared) ? shared : undefined;
}

export interface KeptPack {
  readonly key: string;
  readonly pack: Pack;
  readonly notes: PackNotes;
}

export async function loadPack(key: string): Promise<KeptPack> {
  const stored = await packs.get(key);
  if (!stored) throw problems.missing();
  return { key, pack: readPack(words, stored), notes: stored.notes ?? {} };
}
