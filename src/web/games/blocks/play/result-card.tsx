import { ChartNoAxesColumn, Film, RotateCcw, ScanSearch, Share2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Match, matchResult } from '../../../../games/blocks/match.ts';
import { type BlocksState, rulesOf } from '../../../../games/blocks/state.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { replayPath, reviewPath } from '../../../platform/play-paths.ts';
import { playText } from '../../../play/wording.ts';
import { celebrate } from '../../../sound/feedback.ts';
import { Button } from '../../../ui/button.tsx';
import { ScoreOffer } from '../scores/offer.tsx';
import { resultValue } from '../scores/ranking.ts';
import { resultOf } from '../scores/scores.ts';
import { blocksText } from '../wording.ts';
import { Card } from './card.tsx';
import { type Figure, figureName, figureOf } from './figures.ts';
import type { LocalGame } from './local-game.ts';
import { replayer } from './replayer.ts';
import { seatName } from './seats.ts';
import { ShareResult } from './share-result.tsx';

/** Long enough to see the end, and for a last tap meant for the game to miss the buttons. */
const LAST_LOOK = 800;

const t = catalogue({
  over: { en: 'Game over', zh: '游戏结束' },
  finished: { en: 'Finished!', zh: '完成！' },
  timeUp: { en: 'Time is up!', zh: '时间到！' },
  draw: { en: 'A draw', zh: '平局' },
  youWin: { en: 'You win!', zh: '你赢了！' },
  wins: { en: (name: string) => `${name} wins`, zh: (name: string) => `${name}获胜` },
  review: { en: 'Review', zh: '复盘' },
});

function headingOf(match: Match): string {
  const [{ ending, options }] = match.states;
  if (match.states.length === 1) return ending === 'goal' ? t.finished : ending === 'time' ? t.timeUp : t.over;
  const winner = matchResult(match)?.winner ?? null;
  if (winner === null) return t.draw;
  return options.bot > 0 && winner === 0 ? t.youWin : t.wins(seatName(options, winner));
}

function Comparison({ states }: Match): JSX.Element {
  const { options } = states[0];
  const figures: Figure[] = options.mode === 'duel' ? ['score', 'lines', 'level'] : ['attack', 'apm', 'pps', 'lines'];
  return (
    <table class="b-comparison">
      <thead>
        <tr>
          <td />
          {states.map((_, player) => (
            <th key={player}>{seatName(options, player)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures.map((figure) => (
          <tr key={figure}>
            <th scope="row">{figureName[figure]}</th>
            {states.map((state, player) => (
              <td key={player}>{figureOf(figure, state)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Totals({ state }: { state: BlocksState }): JSX.Element {
  const isClassic = rulesOf(state).name === 'classic';
  const figures: Figure[] = isClassic
    ? ['lines', 'level', 'time']
    : ['lines', 'pieces', 'time', 'pps', 'apm', 'faults'];
  return (
    <dl class="b-totals">
      {figures.map((figure) => (
        <div key={figure}>
          <dt>{figureName[figure]}</dt>
          <dd>{figureOf(figure, state)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ResultCardProps {
  readonly game: LocalGame;
  /** The game ended just now, and was not opened that way. */
  readonly isFresh: boolean;
  onStats(): void;
}

export function ResultCard({ game, isFresh, onStats }: ResultCardProps): ComponentChildren {
  const played = game.session.now.value;
  const { record, view: match } = played;
  const summary = replayer.summarize(played);
  const [isShown, setShown] = useState(!isFresh);
  const [isSharing, setSharing] = useState(false);
  useEffect(() => {
    if (!isFresh) return;
    if (summary.outcome === 'won' || game.people > 1) celebrate();
    const timer = setTimeout(() => setShown(true), LAST_LOOK);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;

  const isSolo = match.states.length === 1;
  const hasResult = isSolo && resultValue(summary) !== undefined;
  return (
    <>
      <Card title={headingOf(match)}>
        {hasResult && <strong class="b-result">{resultOf(summary)}</strong>}
        {isSolo ? <Totals state={match.states[0]} /> : <Comparison {...match} />}
        {game.session.source.ranking?.panel() ?? (record.origin.kind !== 'daily' && <ScoreOffer summary={summary} />)}
        <Button look="primary" icon={RotateCcw} onClick={() => game.retry()}>
          {playText.playAgain}
        </Button>
        <div class="row">
          <Button look="tool" icon={ChartNoAxesColumn} onClick={onStats}>
            {blocksText.stats}
          </Button>
          <Button look="tool" icon={Film} to={replayPath(record.id)}>
            {blocksText.replay}
          </Button>
          <Button look="tool" icon={ScanSearch} to={reviewPath(record.id)}>
            {t.review}
          </Button>
          <Button look="tool" icon={Share2} onClick={() => setSharing(true)}>
            {common.share}
          </Button>
        </div>
      </Card>
      {isSharing && (
        <ShareResult record={record} summary={summary} state={match.states[0]} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
