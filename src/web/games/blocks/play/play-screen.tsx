import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { inLanguage } from '../../../i18n/language.ts';
import type { PlaySource } from '../../../play/source.ts';
import { address } from '../../../shell/address.ts';
import { useNoUpdates } from '../../../shell/update.ts';
import { Button } from '../../../ui/button.tsx';
import { Bar } from '../../../ui/page.tsx';
import { WhenReady } from '../../../ui/states.tsx';
import { useLoading } from '../../../ui/use-loading.ts';
import { useControls } from '../input/use-controls.ts';
import { Scene } from '../scene.tsx';
import { actionName, t } from '../wording.ts';
import { Arena } from './arena.tsx';
import { LocalGame } from './local-game.ts';
import { useRunning } from './use-running.ts';
import '../../../play/layout.css';
import './play-screen.css';

function PlayScreen({ game, back }: { game: LocalGame; back: string }): JSX.Element {
  const phase = game.play.phase.value;
  const isRunning = phase === 'playing' || phase === 'counting';
  const controls = useControls(game, { people: game.people, isSteering: isRunning || game.isUntimed });
  useRunning(game, controls);
  useNoUpdates();
  const toggle = (
    <Button icon={isRunning ? Pause : Play} onClick={() => game.command('pause')}>
      {phase === 'over' ? t.newGame : actionName.pause}
    </Button>
  );
  return (
    <main class="board-screen">
      <Scene class="b-play">
        <Bar title={inLanguage(game.session.source.title)} back={back} actions={toggle} />
        <Arena game={game} controls={controls} />
      </Scene>
    </main>
  );
}

interface PlayPageProps {
  source(): PlaySource | Promise<PlaySource>;
  readonly back?: string;
}

/** Plays what `source` deals, or resumes it, for as long as the address stays. */
export function PlayPage({ source, back = '/blocks' }: PlayPageProps): JSX.Element {
  const { full, byLink } = address.value;
  const loading = useLoading(full, async (signal) => {
    const game = await LocalGame.open(await source(), byLink);
    if (signal.aborted) game.close();
    signal.addEventListener('abort', () => game.close());
    return game;
  });
  return (
    <WhenReady loading={loading} back={back}>
      {(game) => <PlayScreen game={game} back={back} />}
    </WhenReady>
  );
}
