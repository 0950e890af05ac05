import { puzzleKey } from '../../../../core/homes.ts';
import { createPack, MAX_TITLE_LENGTH, type Pack } from '../../../../core/pack.ts';
import { orProblem, Problem } from '../../../../core/problem.ts';
import { headersOf } from '../../../../games/words/notation.ts';
import { words } from '../../../../games/words/rules.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { loadProgress } from '../../../levels/use-standings.ts';
import { navigate } from '../../../platform/address.ts';
import { fitsInLink, puzzlePath } from '../../../share/links.ts';
import { askToChoose } from '../../../ui/ask.tsx';
import { toast } from '../../../ui/toast.ts';
import { wordsText } from '../wording.ts';
import { type Changes, changesBetween } from './changes.ts';
import { type KeptPack, loadPack, type PackNotes, packPath, packs } from './packs.ts';

const t = catalogue({
  title: { en: (title: string) => `Update "${title}"?`, zh: (title: string) => `要更新“${title}”吗？` },
  text: {
    en: ({ added, changed, removed }: Changes) =>
      `You have another version of this pack. Levels in this one: ${added} new, ${changed} changed, ${removed} taken out. What you have solved stays solved.`,
    zh: ({ added, changed, removed }: Changes) =>
      `你已经有这个关卡包的另一个版本。这一版新增 ${added} 关，修改 ${changed} 关，去掉 ${removed} 关。已经过的关仍然算过关。`,
  },
  update: { en: 'Update', zh: '更新' },
  both: { en: 'Keep both', zh: '两个都留着' },
  newer: { en: 'You already have a newer version of this pack.', zh: '你已经有这个关卡包的更新版本了。' },
});

const contentKey = (pack: Pack): string => puzzleKey(JSON.stringify(pack));

async function store({ key, pack, notes }: KeptPack): Promise<string> {
  await packs.put(key, { ...pack, levels: pack.levels.map((level) => ({ ...level })), notes });
  return key;
}

/** Puts `pack` in the place of one that is kept. A level that was solved stays so, even if its board has changed. */
export async function updatePack(kept: KeptPack, pack: Pack, notes: PackNotes = {}): Promise<string> {
  const standingOf = await loadProgress(words);
  const solvedEarlier = changesBetween(kept.pack, pack)
    .kept.filter(({ was }) => standingOf(was).completed || kept.notes.solvedEarlier?.includes(puzzleKey(was)))
    .map(({ is }) => puzzleKey(is));
  return store({ key: kept.key, pack, notes: { ...notes, solvedEarlier } });
}

/** Resolves to the key of the pack to show. Anyone can write a pack's id, so nothing is replaced unasked. */
async function keep(pack: Pack, notes: PackNotes): Promise<string> {
  // A pack without an id is known by its contents, and its next revision takes that key for its id.
  const [key, ownKey] = [pack.id ?? contentKey(pack), contentKey(pack)];
  if (!(await packs.get(key))) return store({ key, pack, notes });
  const kept = await orProblem(loadPack(key));
  if (kept instanceof Problem) return store({ key: ownKey, pack, notes });
  if (contentKey(kept.pack) === ownKey) return key;
  if (key !== ownKey && (await packs.get(ownKey))) return ownKey;
  if ((kept.pack.revision ?? 1) > (pack.revision ?? 1)) {
    toast(t.newer);
    return key;
  }
  const text = t.text(changesBetween(kept.pack, pack));
  const updates = await askToChoose({ title: t.title(kept.pack.title), text, action: t.update, refusal: t.both });
  if (updates === undefined) return key;
  return updates ? updatePack(kept, pack, notes) : store({ key: ownKey, pack, notes });
}

interface Opening {
  /** The level to go to, from 1. */
  readonly number?: number;
  readonly replace?: boolean;
  readonly notes?: PackNotes;
}

/** Keeps a pack and shows it. Opening it twice keeps one copy. */
export async function openPack(pack: Pack, { number, replace, notes = {} }: Opening = {}): Promise<void> {
  navigate(packPath(await keep(pack, notes), number), { replace });
}

/** Plays a level. One too large for any address is kept as a pack of one. */
export async function playLevel(puzzle: string): Promise<void> {
  const path = puzzlePath('words', puzzle);
  if (fitsInLink(path)) return navigate(path);
  const title = headersOf(puzzle).title?.slice(0, MAX_TITLE_LENGTH) || wordsText.level(1);
  await openPack(createPack(words, title, [puzzle]), { number: 1 });
}
