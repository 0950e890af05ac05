import { CircleStop, Clapperboard, Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoves } from '../../../../games/words/notation.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import { Spinner } from '../../../ui/states.tsx';
import { SolutionDialog } from './solution-dialog.tsx';
import type { Search } from './use-search.ts';
import { agreesToWatch } from './watching.ts';

const t = catalogue({
  watch: { en: 'Watch', zh: '观看' },
  longer: { en: 'Search longer', zh: '多算一会儿' },
  stop: { en: 'Stop searching', zh: '停止搜索' },
});

interface SearchButtonsProps {
  readonly puzzle: string;
  readonly search: Search;
  /** Makes the solver's solution the author's. */
  onAdopt?(solution: string): void;
}

/** What can be done with a search: wait, go on, stop, or watch the win that it found. */
export function SearchButtons({ puzzle, search, onAdopt }: SearchButtonsProps): JSX.Element {
  const { answer, failure, longer, stop } = search;
  const moves = answer && 'moves' in answer ? answer.moves : undefined;
  const [watched, setWatched] = useState<readonly string[]>();
  async function watch(): Promise<void> {
    if (await agreesToWatch(puzzle)) setWatched(moves);
  }
  return (
    <>
      {(stop || !(answer || failure)) && <Spinner />}
      {stop && <Button icon={CircleStop} label={t.stop} onClick={stop} />}
      {longer && (
        <Button icon={moves && Hourglass} label={t.longer} onClick={longer}>
          {!moves && t.longer}
        </Button>
      )}
      {moves && !stop && <Button icon={Clapperboard} label={t.watch} onClick={watch} />}
      {watched && (
        <SolutionDialog
          puzzle={puzzle}
          moves={watched}
          onAdopt={onAdopt && (() => onAdopt(formatMoves(watched)))}
          onClose={() => setWatched(undefined)}
        />
      )}
    </>
  );
}
