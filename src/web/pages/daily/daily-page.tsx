import { ChevronRight, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { medalFor } from '../../../core/bests.ts';
import type { Summary } from '../../../core/replay.ts';
import { findGame } from '../../../games/index.ts';
import { type WebGame, webGames } from '../../games/index.ts';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { formatDuration } from '../../i18n/format.ts';
import { gameName } from '../../i18n/game-name.ts';
import { href, navigate, publicLink } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { Stat } from '../../play/layout.tsx';
import { playText } from '../../play/wording.ts';
import { isShown } from '../../settings/limits.ts';
import { CopyField } from '../../share/copy-field.tsx';
import { PictureDialog } from '../../share/picture-dialog.tsx';
import type { Poster, Showcase, Snapshot } from '../../share/poster.ts';
import { type Day, formatDay, parseDay, startOfMonth, streakOf, weekdayOf } from '../../sources/daily/calendar.ts';
import { loadDaily } from '../../sources/daily/daily-source.ts';
import { type Daily, FIRST_DAY } from '../../sources/daily/schedule.ts';
import { dailyPath } from '../../sources/daily/today.ts';
import { listSummaries } from '../../storage/records.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Button } from '../../ui/button.tsx';
import { clamp } from '../../ui/clamp.ts';
import { MedalIcon } from '../../ui/medal.tsx';
import { Page } from '../../ui/page.tsx';
import { FailurePage } from '../../ui/states.tsx';
import { useLoading } from '../../ui/use-loading.ts';
import { Month, nameDay } from './month.tsx';
import { dailyWins } from './results.ts';
import { useToday } from './use-today.ts';
import './daily.css';

const t = catalogue({
  difficulty: {
    en: (step: number) => `difficulty ${step} of 7`,
    zh: (step: number) => `难度 ${step}/7`,
  },
  about: {
    en: 'The same puzzles for everyone, easy on Monday and hard on Sunday. Solve any one to count the day.',
    zh: '人人同题，周一最简单，周日最难。完成任意一题就算打卡。',
  },
  streak: { en: 'Streak', zh: '连续天数' },
  longest: { en: 'Longest', zh: '最长连续' },
  days: { en: 'Days solved', zh: '打卡天数' },
  par: { en: (par: number) => `Par ${par}`, zh: (par: number) => `最少 ${par} 步` },
  dig: { en: (rows: number) => `Dig through ${rows} rows`, zh: (rows: number) => `挖穿 ${rows} 行` },
  share: { en: 'Share the result', zh: '分享成绩' },
  solved: { en: 'Solved', zh: '已完成' },
  invitation: { en: 'The same puzzles await you.', zh: '同样的题，你也来试试！' },
  result: { en: 'Result', zh: '成绩' },
  inARow: { en: (days: number) => `${plural(days, 'day')} in a row`, zh: (days: number) => `已连续 ${days} 天` },
});

interface Puzzle {
  readonly game: WebGame;
  readonly daily: Daily;
  /** The metric of its par. */
  readonly metric?: string;
}

async function loadPuzzle(game: WebGame, day: Day): Promise<Puzzle> {
  const [daily, rules] = await Promise.all([loadDaily(game.id, day), findGame(game.id).rules()]);
  return { game, daily, metric: rules.kind === 'puzzle' ? rules.metrics[0] : undefined };
}

const taskText = ({ par, options }: Daily): string => (par ? t.par(par) : t.dig(Number(options?.lines)));

function resultText({ metric }: Puzzle, { totals, milliseconds, assisted }: Summary): string {
  const parts = [
    metric && playText.moveCount(totals[metric]),
    formatDuration(milliseconds),
    assisted && playText.assisted,
  ];
  return parts.filter(Boolean).join(' · ');
}

const showcases = import.meta.glob<Showcase>('../../games/*/showcase.ts', { import: 'showcase' });

/** The board as it begins, so that a friend can still play it. */
async function snapshotOf(puzzle: Puzzle, win: Summary): Promise<Snapshot> {
  const { game, daily } = puzzle;
  const showcase = await showcases[`../../games/${game.id}/showcase.ts`]();
  const { canvas } = await showcase.paint({ puzzle: daily.puzzle, options: daily.options ?? {} });
  return { canvas, caption: `${resultText(puzzle, win)} · ${taskText(daily)}` };
}

function Card({ game, day, puzzle, win }: { game: WebGame; day: Day; puzzle?: Puzzle; win?: Summary }): JSX.Element {
  const [par, metric] = [puzzle?.daily.par, puzzle?.metric];
  const medal = win && !win.assisted && par && metric ? medalFor(win.totals[metric], par) : undefined;
  return (
    <li>
      <a class="daily-card" href={href(dailyPath(game.id, day))}>
        <img src={game.card} alt="" width="96" height="72" />
        <p>
          <b>{gameName(game.id)}</b>
          <small>{puzzle ? taskText(puzzle.daily) : common.loading}</small>
          {puzzle && win && <small class="solved">{resultText(puzzle, win)}</small>}
        </p>
        {win ? <MedalIcon medal={medal} /> : <ChevronRight aria-hidden="true" />}
      </a>
    </li>
  );
}

export function DailyPage(): JSX.Element {
  const today = useToday();
  const asked = routes.daily.read().date;
  const day = clamp(parseDay(asked ?? '') ?? today, FIRST_DAY, today);
  // Today has no date in the address, so that a page left open or bookmarked moves on with the calendar.
  useEffect(() => {
    if (asked !== undefined && day === today) navigate('/daily', { replace: true });
  }, [asked]);
  const [isSharing, setIsSharing] = useState(false);
  const wins = useStored('records', async () => dailyWins(await listSummaries()));
  const loading = useLoading(String(day), () => Promise.all(webGames.map((game) => loadPuzzle(game, day))));
  const puzzles = loading.status === 'ready' ? loading.value : [];
  const winsOfDay = wins?.get(day);
  const streak = streakOf(new Set(wins?.keys()), today);

  const solved = puzzles.flatMap((puzzle) => {
    const win = winsOfDay?.get(puzzle.game.id);
    return win ? { puzzle, win } : [];
  });

  const poster = (): Poster => ({
    heading: formatDay(day),
    title: common.daily,
    figures: [
      [t.solved, `${solved.length}/${puzzles.length}`],
      ...(streak.current > 1 ? [[t.streak, streak.current] as const] : []),
    ],
    invitation: t.invitation,
    boards: () => Promise.all(solved.map(({ puzzle, win }) => snapshotOf(puzzle, win))),
  });

  function shareText(): string {
    const lines = solved.map(
      ({ puzzle, win }) => `${gameName(puzzle.game.id)}: ${resultText(puzzle, win)} (${taskText(puzzle.daily)})`,
    );
    const title = `${common.appName} · ${common.daily} ${formatDay(day)}`;
    return [title, ...lines, streak.current > 1 && t.inARow(streak.current), publicLink('/daily')]
      .filter(Boolean)
      .join('\n');
  }

  if (loading.status === 'failed') return <FailurePage error={loading.error} />;
  const date = nameDay(day, { weekday: 'long', day: 'numeric', month: 'long' });
  return (
    <Page title={common.daily} subtitle={`${date} · ${t.difficulty(weekdayOf(day) + 1)}`}>
      <div class="daily">
        <div class="stack">
          <ul class="stack">
            {webGames.map(
              (game, index) =>
                isShown(game.id) && (
                  <Card key={game.id} game={game} day={day} puzzle={puzzles[index]} win={winsOfDay?.get(game.id)} />
                ),
            )}
          </ul>
          {winsOfDay ? (
            <Button look="primary" icon={Share2} onClick={() => setIsSharing(true)}>
              {t.share}
            </Button>
          ) : (
            <p class="muted">{t.about}</p>
          )}
        </div>
        <div class="stack">
          <dl class="stats panel">
            <Stat label={t.streak}>{streak.current}</Stat>
            <Stat label={t.longest}>{streak.longest}</Stat>
            <Stat label={t.days}>{wins?.size ?? 0}</Stat>
          </dl>
          <Month
            key={startOfMonth(day)}
            today={today}
            chosen={day}
            solvedOn={(other) => wins?.get(other)?.size ?? 0}
            onChoose={(other) => navigate(routes.daily.to({ date: formatDay(other) }), { replace: true })}
          />
        </div>
      </div>
      {isSharing && (
        <PictureDialog
          poster={poster()}
          path={routes.daily.to({ date: formatDay(day) })}
          onClose={() => setIsSharing(false)}
        >
          <CopyField label={t.result} value={shareText()} />
        </PictureDialog>
      )}
    </Page>
  );
}
