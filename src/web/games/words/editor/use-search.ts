import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Answer, Progress } from '../../../../core/solver.ts';
import { words } from '../../../../games/words/rules.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { errorText } from '../../../i18n/common.ts';
import { formatCount } from '../../../i18n/format.ts';
import { solve } from '../../../solver/solver.ts';
import { settled } from '../../../solver/use-answer.ts';
import { useLoading } from '../../../ui/use-loading.ts';

const SHORT = { milliseconds: 5000 };
const LONG = { milliseconds: 120_000, megabytes: 512 };

const t = catalogue({
  searching: {
    en: (count: string) => `Searching for up to two minutes: ${count} positions`,
    zh: (count: string) => `最多再算两分钟，已搜索 ${count} 个局面`,
  },
  spent: { en: 'A longer search could prove no more.', zh: '多算了一会儿，也只能算到这里。' },
});

/** The solver takes one question at a time, so any other one ends a long search rather than wait for it. */
const searchingLong = signal<string | undefined>(undefined);
/** The latest answers, so that a test, an undo or a dialog does not search again. */
const known = new Map<string, { readonly answer: Answer; readonly wasLong: boolean }>();
const MOST_KNOWN = 200;

function remember(key: string, answer: Answer, wasLong: boolean): void {
  known.set(key, { answer, wasLong });
  if (known.size > MOST_KNOWN) known.delete([...known.keys()][0]);
}

export interface Search {
  readonly answer?: Answer;
  readonly failure?: string;
  /** How a long search is going, or that it proved nothing. */
  readonly note?: string;
  /** There while the answer leaves something open. */
  longer?(): void;
  /** There during a long search. */
  stop?(): void;
}

/** Asks for a level's shortest win, or else for any win in which the rule `without` is never in force. */
export function useSearch(puzzle: string, without?: string): Search {
  const key = `${without}\n${puzzle}`;
  const setup = { puzzle, rules: words.version, options: {} };
  const question = { game: words.id, setup, moves: [], without, algorithm: without && 'quick' };
  const [positions, setPositions] = useState(0);
  const [isAsker, setAsker] = useState(false);
  const isLong = isAsker && searchingLong.value === key;

  function stop(): void {
    searchingLong.value = undefined;
  }

  function longer(): void {
    setPositions(0);
    setAsker(true);
    searchingLong.value = key;
  }

  const short = useLoading(key, async (aborted) => {
    if (known.has(key)) return;
    stop();
    await settled();
    remember(key, await solve({ ...question, ...SHORT }, aborted), false);
  });
  const long = useLoading(isLong ? key : '', async (aborted) => {
    const onProgress = (progress: Progress): void => setPositions(progress.positions);
    if (isLong) remember(key, await solve({ ...question, ...LONG }, aborted, onProgress), true);
  });
  useEffect(() => () => setAsker(false), [key]);

  const { answer, wasLong } = known.get(key) ?? {};
  const isOpen = answer?.status === 'unknown' || (answer?.status === 'found' && !without);
  if (short.status === 'failed') return { failure: errorText(short.error) };
  if (!isOpen) return { answer };
  if (wasLong) return { answer, note: t.spent };
  if (long.status === 'failed') return { answer, note: errorText(long.error) };
  return isLong ? { answer, note: t.searching(formatCount(positions)), stop } : { answer, longer };
}
