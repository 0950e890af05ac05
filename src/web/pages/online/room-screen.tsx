import { WifiOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useNoUpdates } from '../../platform/playing.ts';
import { useStake } from '../../play/interruptions.ts';
import { announce } from '../../ui/announce.ts';
import { WhenReady } from '../../ui/states.tsx';
import { useBack } from '../../ui/use-back.ts';
import { useLoading } from '../../ui/use-loading.ts';
import type { Wish } from './client/visit.ts';
import { COUNTDOWN_SECONDS, useCountdown, useSeconds, useTicking } from './hooks.ts';
import { askToLeave, type MatchProps, type RoomProps } from './in-room.ts';
import { type Kit, loadKit } from './kit.ts';
import { Lobby } from './lobby.tsx';
import { RaceScreen } from './race/race-screen.tsx';
import { RaceWatch } from './race/race-watch.tsx';
import { ResultDialog } from './results.tsx';
import { VersusScreen } from './versus-screen.tsx';
import { onlineText, verdictOf } from './wording.ts';

/** The last move is seen before the result covers it, and a key that is still being hammered presses no button. */
const RESULT_AFTER = 1000;

interface MatchScreenProps extends Omit<MatchProps, 'seconds' | 'beat'> {
  readonly kit: Kit;
  onDone(): void;
}

function MatchScreen({ kit, onDone, ...given }: MatchScreenProps): JSX.Element {
  const { client, room, match } = given;
  const seconds = useSeconds(client);
  const isOver = match.state !== 'playing';
  const beat = useCountdown(isOver ? 0 : seconds);
  const round = seconds < -COUNTDOWN_SECONDS && !given.round.view.isOver ? client.rounds[0] : given.round;
  const isBetweenRounds = round !== given.round;
  const [showsResult, setShowsResult] = useState(false);
  useTicking(client);
  useEffect(() => {
    const timer = isOver ? setTimeout(() => setShowsResult(true), RESULT_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [isOver]);
  const verdict =
    isBetweenRounds && `${onlineText.round(round.view.number)} · ${verdictOf(match, client.member, round.view)}`;
  useEffect(() => void (verdict && announce(verdict)), [verdict]);

  const props = { ...given, round, seconds, beat };
  const key = round.view.id;
  return (
    <>
      {'contender' in kit && <VersusScreen key={key} {...props} contender={kit.contender} />}
      {'racer' in kit && round.own && <RaceScreen key={key} {...props} racer={kit.racer} />}
      {'racer' in kit && !round.own && <RaceWatch key={key} {...props} coach={kit.coach} />}
      {verdict && <p class="o-banner">{verdict}</p>}
      {showsResult && <ResultDialog client={client} room={room} match={match} onClose={onDone} />}
    </>
  );
}

interface RoomScreenProps extends RoomProps {
  readonly isOffline: boolean;
  onWish(wish: Wish): void;
}

/** The lobby, or the match that is being played. */
export function RoomScreen({ client, room, isOffline, onWish }: RoomScreenProps): ComponentChildren {
  const { match } = room;
  const { round } = client;
  const [leftMatch, setLeftMatch] = useState<string>();
  const watchedMatch = useRef<string>(undefined);
  if (match?.state === 'playing') watchedMatch.current = match.id;
  const isInMatch = match && round && match.id === watchedMatch.current && match.id !== leftMatch;
  const game = isInMatch ? round.view.game : room.settings.game;
  // Loaded while the room waits, so that no countdown is spent on it.
  const loading = useLoading(game, () => loadKit(game));
  const kit = loading.status === 'ready' ? loading.value : undefined;
  useNoUpdates();
  useStake(client.hasStake ? match?.id : undefined);
  useBack(client.hasStake ? () => void askToLeave(client) : undefined);
  return (
    <>
      {isInMatch ? (
        <WhenReady loading={loading}>
          {(ready) => (
            <MatchScreen
              key={match.id}
              client={client}
              room={room}
              match={match}
              round={round}
              kit={ready}
              onDone={() => setLeftMatch(match.id)}
            />
          )}
        </WhenReady>
      ) : (
        <Lobby client={client} room={room} onWish={onWish} kit={kit} />
      )}
      {isOffline && (
        <p class="o-offline" role="status">
          <WifiOff aria-hidden="true" />
          {onlineText.reconnecting}
        </p>
      )}
    </>
  );
}
