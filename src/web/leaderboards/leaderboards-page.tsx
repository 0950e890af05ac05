import { ChevronLeft, ChevronRight, CloudOff, LogIn, Play, RotateCw, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findGame } from '../../games/index.ts';
import { BOARDS, type Board, PERIODS, type Period } from '../../protocol/boards.ts';
import { api } from '../api/client.ts';
import { NeedsServer } from '../api/needs-server.tsx';
import { catalogue, plural } from '../i18n/catalogue.ts';
import { common, errorText } from '../i18n/common.ts';
import { inLanguage } from '../i18n/language.ts';
import { address, navigate } from '../shell/address.ts';
import { ownAccount } from '../storage/profiles.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Waiting } from '../ui/states.tsx';
import { useLoading } from '../ui/use-loading.ts';
import { boardPath, boardsOf, rankedPath } from './paths.ts';
import { Table } from './table.tsx';
import { periodName } from './wording.ts';
import './leaderboards.css';

const t = catalogue({
  game: { en: 'Game', zh: '游戏' },
  mode: { en: 'Mode', zh: '模式' },
  period: { en: 'Period', zh: '时段' },
  play: { en: 'Play a ranked run', zh: '挑战排行' },
  signIn: { en: 'Sign in to be ranked', zh: '登录后参与排行' },
  terms: {
    en: 'The server deals the game and starts the clock. No hints, no pausing. Days and weeks follow UTC.',
    zh: '由服务器发题并计时，不能提示，不能暂停。日榜和周榜按 UTC 计算。',
  },
  empty: { en: 'Nobody is on this board yet. The first place is free.', zh: '还没有人上榜，第一名虚位以待。' },
  retry: { en: 'Try again', zh: '重试' },
  pages: { en: 'Pages', zh: '翻页' },
  earlier: { en: 'Previous page', zh: '上一页' },
  later: { en: 'Next page', zh: '下一页' },
  where: {
    en: (page: number, pages: number, players: number) => `Page ${page} of ${pages} · ${plural(players, 'player')}`,
    zh: (page: number, pages: number, players: number) => `第 ${page} / ${pages} 页 · 共 ${players} 人`,
  },
});

const RANKED_GAMES = [...new Set(BOARDS.map(({ game }) => game))];

interface View {
  readonly board: Board;
  readonly period: Period;
  readonly page: number;
}

function viewAt(query: URLSearchParams): View {
  return {
    board: BOARDS.find(({ id }) => id === query.get('board')) ?? BOARDS[0],
    period: PERIODS.find((period) => period === query.get('period')) ?? 'all',
    page: Number(query.get('page')?.match(/^[1-9]\d{0,8}$/)?.[0] ?? 1),
  };
}

const pathOf = ({ board, period, page }: View): string => `${boardPath(board)}&period=${period}&page=${page}`;
const show = (view: View): void => navigate(pathOf(view), { replace: true });

function Standings({ view }: { view: View }): JSX.Element {
  const [tries, setTries] = useState(0);
  const loading = useLoading(`${pathOf(view)} ${tries}`, () => api('board', { ...view, board: view.board.id }));
  if (loading.status === 'loading') return <Waiting />;
  if (loading.status === 'failed') {
    return (
      <Empty icon={CloudOff} text={errorText(loading.error)}>
        <Button icon={RotateCw} onClick={() => setTries(tries + 1)}>
          {t.retry}
        </Button>
      </Empty>
    );
  }
  const { rows, own, page, pages, players } = loading.value;
  if (players === 0) return <Empty icon={Trophy} text={t.empty} />;
  const turnTo = (next: number) => () => show({ ...view, page: Math.min(next, pages) });
  return (
    <>
      {/* The browser may hold a session that this page's player does not own. */}
      <Table board={view.board} rows={rows} own={own?.name === ownAccount?.name ? own : null} />
      <nav class="ranks-pages" aria-label={t.pages}>
        <Button look="quiet" icon={ChevronLeft} label={t.earlier} disabled={page <= 1} onClick={turnTo(page - 1)} />
        <span class="muted">{t.where(page, pages, players)}</span>
        <Button look="quiet" icon={ChevronRight} label={t.later} disabled={page >= pages} onClick={turnTo(page + 1)} />
      </nav>
    </>
  );
}

function Choices({ view }: { view: View }): JSX.Element {
  const { board, period } = view;
  const modes = boardsOf(board.game);
  const choose = (chosen: Partial<View>): void => show({ ...view, page: 1, ...chosen });
  return (
    <div class="ranks-choices">
      <Choice
        bare
        label={t.game}
        options={RANKED_GAMES.map((game) => [game, inLanguage(findGame(game).name)])}
        bound={{ value: board.game, set: (game) => choose({ board: boardsOf(game)[0] }) }}
      />
      <Choice
        bare
        label={t.mode}
        options={modes.map(({ name }, index) => [index, inLanguage(name)])}
        bound={{ value: modes.indexOf(board), set: (index) => choose({ board: modes[index] }) }}
      />
      <Choice
        bare
        label={t.period}
        options={PERIODS.map((one) => [one, periodName[one]] as const)}
        bound={{ value: period, set: (one) => choose({ period: one }) }}
      />
    </div>
  );
}

export function LeaderboardsPage(): JSX.Element {
  const view = viewAt(address.value.query);
  return (
    <Page title={common.leaderboards} narrow>
      <NeedsServer>
        <div class="stack">
          <Choices view={view} />
          {ownAccount ? (
            <Button look="primary" icon={Play} to={rankedPath(view.board)}>
              {t.play}
            </Button>
          ) : (
            <Button look="primary" icon={LogIn} to={`/account?next=${encodeURIComponent(pathOf(view))}`}>
              {t.signIn}
            </Button>
          )}
          <div class="panel ranks-panel">
            <Standings view={view} />
          </div>
          <p class="muted ranks-terms">{t.terms}</p>
        </div>
      </NeedsServer>
    </Page>
  );
}
