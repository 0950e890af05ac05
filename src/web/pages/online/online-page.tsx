import { Bot, DoorClosed, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { excerpt, type ProblemData } from '../../../core/problem.ts';
import { roomProblems } from '../../../protocol/room-problems.ts';
import { loadRulebook, type Rulebook } from '../../../protocol/room-settings.ts';
import { discoverServer } from '../../api/discover.ts';
import { serverOffer } from '../../api/server.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { routes } from '../../platform/routes.ts';
import { isShownAtAll } from '../../settings/limits.ts';
import { limitProblems } from '../../settings/put-away.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Spinner, WhenReady } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { useLoading } from '../../ui/use-loading.ts';
import type { Visit, Wish } from './client/visit.ts';
import { Doorstep, Entrance, readCode } from './entrance.tsx';
import { useChanges } from './hooks.ts';
import { ownName } from './identity.ts';
import { RoomScreen } from './room-screen.tsx';
import { beginStay, leaveStay, MEANWHILE_GAME, MEANWHILE_PATH, resumeSearch, stay } from './stay.ts';
import { onlineText } from './wording.ts';
import './online.css';

const t = catalogue({
  noServer: {
    en: 'Playing online needs a Fewmoves server, and none answers at this address. Anyone can run one.',
    zh: '联机对战需要《几步》服务器，这个地址目前连不上服务器。任何人都可以自己架设。',
  },
  seeking: { en: 'Looking for an opponent…', zh: '正在寻找对手…' },
  connecting: { en: 'Connecting…', zh: '正在连接…' },
  unreachable: { en: 'The server cannot be reached. Still trying…', zh: '连不上服务器，仍在重试…' },
  bot: { en: 'Play the bot meanwhile', zh: '先和电脑玩一局' },
  botNote: { en: 'You will be brought back as soon as someone comes.', zh: '一有对手就会带你回来。' },
  here: { en: 'Play here instead', zh: '改在这里玩' },
  again: { en: 'Find another game', zh: '另找一局' },
});

function Failure({ problem, onTakeBack }: { problem: ProblemData; onTakeBack?(): void }): JSX.Element {
  return (
    <Page title={common.online} back={leaveStay} narrow>
      <div role="alert">
        <Empty icon={DoorClosed} text={inLanguage(problem.text)}>
          {onTakeBack && (
            <Button look="primary" onClick={onTakeBack}>
              {t.here}
            </Button>
          )}
          <Button look={onTakeBack ? 'plain' : 'primary'} onClick={leaveStay}>
            {t.again}
          </Button>
        </Empty>
      </div>
    </Page>
  );
}

function Arriving({ visit: { wish, isOffline } }: { visit: Visit }): JSX.Element {
  const isSeeking = wish.type === 'seek';
  const title = isSeeking ? onlineText.quickMatch : common.online;
  return (
    <Page title={title} subtitle={isSeeking && gameName(wish.game)} back={leaveStay} narrow>
      <div class="panel o-arriving">
        <Spinner />
        <p role="status">{isOffline ? t.unreachable : isSeeking ? t.seeking : t.connecting}</p>
        <div class="o-buttons">
          {isSeeking && MEANWHILE_PATH && isShownAtAll(MEANWHILE_GAME) && (
            <Button look="primary" icon={Bot} to={MEANWHILE_PATH}>
              {t.bot}
            </Button>
          )}
          <Button icon={X} onClick={leaveStay}>
            {common.cancel}
          </Button>
        </div>
        {isSeeking && <small class="muted">{t.botNote}</small>}
      </div>
    </Page>
  );
}

function Staying({ visit, onWish }: { visit: Visit; onWish(wish: Wish): void }): JSX.Element {
  useChanges(visit.changed);
  const { client, failure } = visit;
  const isHidden = !!client?.room && !isShownAtAll(client.room.settings.game);
  useLayoutEffect(() => {
    if (!isHidden) return;
    toastError(limitProblems.hidden());
    leaveStay();
  }, [isHidden]);
  const takeBack = client && (() => onWish({ type: 'join', code: client.code }));
  if (failure)
    return <Failure problem={failure} onTakeBack={failure.code === 'room.elsewhere' ? takeBack : undefined} />;
  if (!client?.room) return <Arriving visit={visit} />;
  return (
    <RoomScreen key={client.code} client={client} room={client.room} isOffline={visit.isOffline} onWish={onWish} />
  );
}

function Online({ rulebook }: { rulebook: Rulebook }): ComponentChildren {
  const given = routes.online.read().room;
  const code = given === undefined ? undefined : readCode(given);
  const begin = (wish: Wish, watch = false): void => beginStay(rulebook, wish, watch);
  useLayoutEffect(() => {
    if (code && ownName() && !stay.peek()) begin({ type: 'join', code });
  }, [code]);

  const visit = stay.value;
  if (visit) return <Staying visit={visit} onWish={begin} />;
  if (given === undefined) return <Entrance onWish={begin} />;
  if (!code) return <Failure problem={roomProblems.missing({ code: excerpt(given) })} />;
  return !ownName() && <Doorstep code={code} onEnter={(watch) => begin({ type: 'join', code }, watch)} />;
}

export function OnlinePage(): ComponentChildren {
  const loading = useLoading('', async () => {
    if (serverOffer.peek() === 'none') await discoverServer();
    await resumeSearch();
    return loadRulebook();
  });
  return (
    <WhenReady loading={loading}>
      {(rulebook) =>
        serverOffer.value === 'none' ? (
          <Page title={common.online} narrow>
            <Empty icon={DoorClosed} text={t.noServer} />
          </Page>
        ) : (
          <Online rulebook={rulebook} />
        )
      }
    </WhenReady>
  );
}
