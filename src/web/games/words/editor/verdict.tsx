import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatPosition, parseLevel } from '../../../../games/words/notation.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { Status } from '../../../play/layout.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { traitsOf } from '../traits.ts';
import { authorsMoves } from './drafts.ts';
import { type Finding, findingOf } from './finding.ts';
import { SearchButtons } from './search-buttons.tsx';
import { type Search, useSearch } from './use-search.ts';

const t = catalogue({
  solving: { en: 'Solving…', zh: '求解中…' },
  optimal: {
    en: (length: number) => `Shortest solution: ${plural(length, 'move')}`,
    zh: (length: number) => `最少 ${length} 步可解`,
  },
  found: {
    en: (length: number) => `Solvable in ${length}, perhaps fewer`,
    zh: (length: number) => `${length} 步可解，也许还能更少`,
  },
  shortcut: {
    en: (length: number) => `Shortcut: ${plural(length, 'move')}`,
    zh: (length: number) => `有捷径：只需 ${length} 步`,
  },
  confirmed: {
    en: (length: number) => `Your ${length} is proved shortest`,
    zh: (length: number) => `你的 ${length} 步已证明最少`,
  },
  unbeaten: {
    en: (length: number) => `Your solution wins in ${length}`,
    zh: (length: number) => `你的解法 ${length} 步过关`,
  },
  unsolvable: { en: 'Proved unsolvable', zh: '已证明无解' },
  cannotBeWon: { en: 'Nobody can win this level: it is proved unsolvable.', zh: '这一关已证明无解，谁也过不了。' },
  unknown: { en: 'Not settled', zh: '还没算出结果' },
  yours: {
    en: (length: number) => `Your solution takes ${length}.`,
    zh: (length: number) => `你的解法用了 ${length} 步。`,
  },
  noneShorter: { en: 'No shortcut was found, but there may be one.', zh: '没找到捷径，但不排除有。' },
  broken: { en: 'Your solution no longer wins.', zh: '你的解法已经行不通了。' },
  noYou: { en: 'Nothing is YOU yet.', zh: '还没有东西是“你”。' },
  howToPaint: { en: 'Pick from the palette, then tap or drag.', zh: '先在素材栏里选，再到棋盘上点或拖。' },
  howToRecord: { en: 'Win a test to record your solution.', zh: '试玩过关，即可记下你的解法。' },
});

/** With nothing YOU, waiting may still win, so a solution comes first. */
function headlineOf(finding: Finding | undefined, scene: Scene): string {
  if (finding && 'length' in finding) return t[finding.kind](finding.length);
  return traitsOf(scene).hasYou ? t[finding?.kind ?? 'solving'] : t.noYou;
}

function detailOf({ kind }: Finding, scene: Scene, yours: number | undefined): string | undefined {
  if (yours !== undefined)
    return kind === 'shortcut' ? t.yours(yours) : kind === 'unbeaten' ? t.noneShorter : undefined;
  if (scene.headers.solution) return t.broken;
  return kind === 'unsolvable' ? t.howToPaint : t.howToRecord;
}

interface Judged {
  readonly puzzle: string;
  readonly search: Search;
  readonly headline: string;
  readonly detail?: string;
}

function useVerdict(scene: Scene): Judged {
  const [puzzle, yours] = useMemo(() => [formatPosition(scene), authorsMoves(scene)?.length] as const, [scene]);
  const search = useSearch(puzzle);
  const finding = search.answer && findingOf(search.answer, yours);
  return {
    puzzle,
    search,
    headline: search.failure ?? headlineOf(finding, scene),
    detail: search.note ?? (finding && detailOf(finding, scene, yours)),
  };
}

/** The verdict in a line, wherever a draft is about to go to others. */
export function VerdictLine({ level }: { level: string }): JSX.Element {
  const { search, headline } = useVerdict(useMemo(() => parseLevel(level), [level]));
  return search.answer?.status === 'unsolvable' ? <ErrorLine text={t.cannotBeWon} /> : <p class="muted">{headline}</p>;
}

/** What the solver says of the level being edited. `onAdopt` makes the solver's solution the author's. */
export function Verdict({ scene, onAdopt }: { scene: Scene; onAdopt(solution: string): void }): JSX.Element {
  const { puzzle, search, headline, detail } = useVerdict(scene);
  return (
    <Status text={<output>{headline}</output>} detail={detail}>
      <SearchButtons puzzle={puzzle} search={search} onAdopt={onAdopt} />
    </Status>
  );
}
