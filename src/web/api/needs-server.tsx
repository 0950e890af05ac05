import { CloudOff, RotateCw, ServerOff } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { Button } from '../ui/button.tsx';
import { Empty, Waiting } from '../ui/states.tsx';
import { discoverServer } from './discover.ts';
import { hasAccounts, isReachable, serverOffer } from './server.ts';

const t = catalogue({
  none: {
    en: 'This copy of Fewmoves has no server, so it has no accounts or leaderboards. Every game works, and is saved on this device.',
    zh: '这份《几步》没有连接服务器，因此没有账号和排行榜。所有游戏都能玩，进度保存在本机。',
  },
  guests: {
    en: 'This server has accounts and leaderboards turned off. Every game works, and is saved on this device.',
    zh: '本服务器未开启账号和排行榜。所有游戏都能玩，进度保存在本机。',
  },
  offline: {
    en: 'The server cannot be reached. Every game still works on this device.',
    zh: '连不上服务器，但本机的游戏都能照常玩。',
  },
});

/** Its children where the server has accounts, and otherwise the reason why not. */
export function NeedsServer({ children }: { children: ComponentChildren }): ComponentChildren {
  if (hasAccounts()) return children;
  if (isReachable.value === undefined) return <Waiting />;
  if (isReachable.value) {
    return (
      <Empty icon={ServerOff} text={serverOffer.value === 'guests' ? t.guests : t.none}>
        <Button to="/">{common.home}</Button>
      </Empty>
    );
  }
  return (
    <Empty icon={CloudOff} text={t.offline}>
      <Button icon={RotateCw} onClick={discoverServer}>
        {common.retry}
      </Button>
    </Empty>
  );
}
