import { LogIn, Play, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Board, LEADERBOARDS, PERIODS, type Period } from '../../../protocol/boards.ts';
import { ONLINE_GAMES } from '../../../protocol/room-settings.ts';
import { api } from '../../api/client.ts';
import { NeedsServer } from '../../api/needs-server.tsx';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { navigate } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { boardPath, rankedPath, ratingsPath } from '../../play/leaderboards.ts';
import { isShown } from '../../settings/limits.ts';
import { periodName } from '../../sources/ranked/wording.ts';
import { ownAccount } from '../../storage/profiles.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/controls.tsx';
import { Page } from '../../ui/page.tsx';
import { BoardChoice } from './board-choice.tsx';
import { Paged } from './paged.tsx';
import { Ratings } from './ratings.tsx';
import { RunTable } from './run-table.tsx';
import './leaderboards.css';

const t = catalogue({
  period: { en: 'Period', zh: '时段' },
  play: { en: 'Play a ranked run', zh: '挑战排行' },
  signIn: { en: 'Sign in to be ranked', zh: '登录后参与排行' },
  terms: {
    en: 'The server deals the game and starts the clock. No hints, no pausing. Days and weeks follow UTC.',
    zh: '由服务器发题并计时，不能提示，不能暂停。日榜和周榜按 UTC 计算。',
  },
  average: {
    en: 'Five ranked runs in a row, without the best and the worst. A run that you leave counts as the worst.',
    zh: '连续五局排行赛，去掉最快和最慢的一局再平均。中途放弃的一局算作最慢。',
  },
});

interface View {
  readonly board: Board;
  readonly period: Period;
  readonly page: number;
}

function viewAsked(): View {
  const query = routes.leaderboards.read();
  const shown = LEADERBOARDS.filter(({ game }) => isShown(game));
  return {
    board: shown.find(({ id }) => id === query.board) ?? shown[0] ?? LEADERBOARDS[0],
    period: PERIODS.find((period) => period === query.period) ?? 'all',
    page: Number(query.page?.match(/^[1-9]\d{0,8}$/)?.[0] ?? 1),
  };
}

const pathOf = ({ board, period, page }: View): string =>
  routes.leaderboards.to({ board: board.id, period, page: String(page) });
const show = (view: View): void => navigate(pathOf(view), { replace: true });

function Runs({ view }: { view: View }): JSX.Element {
  return (
    <>
      <div class="panel ranks-panel">
        <Paged
          id={pathOf(view)}
          load={() => api('board', { ...view, board: view.board.id })}
          turn={(page) => show({ ...view, page })}
        >
          {(rows) => <RunTable board={view.board} rows={rows} />}
        </Paged>
      </div>
      {view.board.averages && <p class="muted ranks-terms">{t.average}</p>}
      <p class="muted ranks-terms">{t.terms}</p>
    </>
  );
}

function WayIn({ view, isRated }: { view: View; isRated: boolean }): JSX.Element {
  const signInPath = routes.account.to({ next: pathOf(view) });
  const run = ownAccount
    ? { icon: Play, to: rankedPath(view.board), label: t.play }
    : { icon: LogIn, to: signInPath, label: t.signIn };
  const { icon, to, label } = isRated ? { icon: Swords, to: '/online', label: common.online } : run;
  return (
    <div class="ranks-way-in">
      <Button look="primary" icon={icon} to={to}>
        {label}
      </Button>
    </div>
  );
}

export function LeaderboardsPage(): JSX.Element {
  const view = viewAsked();
  const rated = ONLINE_GAMES.filter(isShown).find((game) => game === routes.leaderboards.read().ratings);
  return (
    <Page title={common.leaderboards} narrow>
      <NeedsServer>
        <div class="stack">
          <div class="ranks-choices">
            <BoardChoice
              path={rated ? ratingsPath(rated) : boardPath(view.board)}
              onChoice={(path) => navigate(`${path}&period=${view.period}`, { replace: true })}
            />
            {!rated && (
              <Choice
                bare
                label={t.period}
                options={PERIODS.map((period) => [period, periodName[period]] as const)}
                bound={{ value: view.period, set: (period) => show({ ...view, period, page: 1 }) }}
              />
            )}
          </div>
          {rated ? <Ratings game={rated} page={view.page} /> : <Runs view={view} />}
          <WayIn view={view} isRated={!!rated} />
        </div>
      </NeedsServer>
    </Page>
  );
}
