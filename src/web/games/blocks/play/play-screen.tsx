import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { inLanguage } from '../../../i18n/language.ts';
import { address } from '../../../platform/address.ts';
import { useNoUpdates } from '../../../platform/playing.ts';
import { arrivalAt } from '../../../play/arrival.ts';
import type { PlaySource } from '../../../play/source.ts';
import { Bar } from '../../../ui/page.tsx';
import { WhenReady } from '../../../ui/states.tsx';
import { useLoading } from '../../../ui/use-loading.ts';
import { LazyAnalysis } from '../analysis/lazy-analysis.tsx';
import { PagesLink } from '../fumen/pages-link.tsx';
import { useControls } from '../input/use-controls.ts';
import { Scene } from '../scene.tsx';
import { useBest } from '../scores/best.ts';
import { Arena } from './arena.tsx';
import { type DialogName, Dialogs } from './dialogs.tsx';
import { LocalGame } from './local-game.ts';
import { ResultCard } from './result-card.tsx';
import { Tools } from './tools.tsx';
import { useFeedback } from './use-feedback.ts';
import { useRunning } from './use-running.ts';
import { WaitingCard } from './waiting-card.tsx';
import '../../../play/layout.css';
import './play-screen.css';

function PlayScreen({ game, back }: { game: LocalGame; back: string }): JSX.Element {
  const [dialog, setDialog] = useState<DialogName>();
  const { phase, record } = game.play;
  const controls = useControls(game, { people: game.people, isSteering: game.isLive });
  const lastLive = useRef<string>(undefined);
  if (game.isLive) lastLive.current = record.id;
  const best = useBest(record);
  useRunning(game, controls);
  useFeedback(game);
  useNoUpdates();
  const { title, ranking } = game.session.source;
  const isOver = phase.value === 'over';
  return (
    <>
      <main class="board-screen">
        <Scene class="b-play">
          <Bar title={inLanguage(title)} subtitle={ranking?.label()} back={back} actions={<Tools game={game} />} />
          <PagesLink />
          <Arena game={game} controls={controls} best={best} />
          {isOver && (
            <ResultCard
              key={record.id}
              game={game}
              onStats={() => setDialog('stats')}
              isFresh={lastLive.current === record.id}
            />
          )}
          {!isOver && !game.isLive && <WaitingCard game={game} open={setDialog} />}
        </Scene>
      </main>
      {dialog && <Dialogs key={dialog} game={game} name={dialog} best={best} open={setDialog} />}
    </>
  );
}

/** The game's screen, and with it its keys, are gone while it is analysed. */
function PlayOrAnalysis({ game, back }: { game: LocalGame; back: string }): JSX.Element {
  const { analysed } = game;
  const close = (): void => {
    analysed.value = undefined;
  };
  return analysed.value ? (
    <LazyAnalysis state={analysed.value} onClose={close} />
  ) : (
    <PlayScreen game={game} back={back} />
  );
}

interface PlayPageProps {
  source(): PlaySource | Promise<PlaySource>;
  readonly back?: string;
}

/** Plays what `source` deals, or resumes it, for as long as the address stays. */
export function PlayPage({ source, back = '/blocks' }: PlayPageProps): JSX.Element {
  const at = address.value;
  const loading = useLoading(at.full, async (signal) => {
    const game = await LocalGame.open(await source(), arrivalAt('blocks', at));
    if (signal.aborted) game.close();
    signal.addEventListener('abort', () => game.close());
    return game;
  });
  return (
    <WhenReady loading={loading} back={back}>
      {(game) => <PlayOrAnalysis game={game} back={back} />}
    </WhenReady>
  );
}
