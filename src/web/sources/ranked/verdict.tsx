import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { AVERAGED_RUNS, type Board, PERIODS, type Ranked } from '../../../protocol/boards.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common, errorText } from '../../i18n/common.ts';
import { formatSeconds } from '../../i18n/format.ts';
import { Stat } from '../../play/layout.tsx';
import { boardPath } from '../../play/leaderboards.ts';
import { Button } from '../../ui/button.tsx';
import { Spinner } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import type { Referee, Verdict } from './referee.ts';
import { formatResult, formatStreak, periodName } from './wording.ts';
import './verdict.css';

const t = catalogue({
  ranked: { en: 'Ranked', zh: '计入排行' },
  unranked: { en: 'Unranked', zh: '不计排行' },
  sending: { en: 'The server is checking your run…', zh: '服务器正在核验成绩…' },
  accepted: { en: (result: string) => `Ranked: ${result}.`, zh: (result: string) => `成绩有效：${result}。` },
  improved: { en: 'Your best yet!', zh: '个人新纪录！' },
  earlier: { en: 'An earlier run holds your place.', zh: '榜上保留的是你更好的成绩。' },
  live: { en: 'Skipping this scramble is a DNF in your ao5.', zh: '跳过这一局，五次平均里会记一次 DNF。' },
  bestAverage: {
    en: (place: string) => `Your best ao5: ${place}.`,
    zh: (place: string) => `五次平均新纪录：${place}。`,
  },
  counts: { en: 'It still counts in your own history.', zh: '它仍会记入你自己的记录。' },
});

interface VerdictProps {
  readonly board: Board;
  readonly referee: Referee;
}

/** One word on whether the run can be ranked. The reason is given the moment that it cannot. */
export function VerdictLabel({ referee }: VerdictProps): JSX.Element | null {
  const verdict = referee.verdict.value;
  useEffect(() => {
    if (verdict.state === 'unranked') toastError(verdict.reason);
  }, [verdict]);
  if (verdict.state === 'past') return null;
  return <span>{verdict.state === 'unranked' ? t.unranked : t.ranked}</span>;
}

function Finding({ board, referee }: VerdictProps): JSX.Element | null {
  const verdict = referee.verdict.value;
  if (verdict.state === 'unranked') return <p>{`${errorText(verdict.reason)} ${t.counts}`}</p>;
  if (verdict.state === 'sending') {
    return (
      <p class="row">
        <Spinner />
        {t.sending}
      </p>
    );
  }
  if (verdict.state !== 'ranked') return null;
  const { value, standings } = verdict.result;
  const remark = standings.all.improved ? t.improved : !standings.day.improved && t.earlier;
  return (
    <p>
      <b>{t.accepted(formatResult(board, value))}</b> {remark}
    </p>
  );
}

const resultIn = (verdict: Verdict): Ranked | undefined => (verdict.state === 'ranked' ? verdict.result : undefined);

const placeOf = (standing?: Ranked['standings']['all']): string =>
  standing ? `${standing.rank} / ${standing.players}` : '–';

function Places({ result }: { result?: Ranked }): JSX.Element {
  return (
    <>
      {PERIODS.map((period) => (
        <Stat key={period} label={periodName[period]}>
          {placeOf(result?.standings[period])}
        </Stat>
      ))}
    </>
  );
}

/** The latest runs, and the place that their average holds. */
function Streak({ streak: { times, average } }: { streak: NonNullable<Ranked['streak']> }): JSX.Element {
  const best = average?.standings.all;
  return (
    <p>
      {formatStreak(times)} {best?.improved && <b>{t.bestAverage(placeOf(best))}</b>}
    </p>
  );
}

export function VerdictStrip(props: VerdictProps): JSX.Element {
  const verdict = props.referee.verdict.value;
  const result = resultIn(verdict);
  const { times = [], average } = result?.streak ?? {};
  const noAverage = times.length < AVERAGED_RUNS ? '–' : 'DNF';
  return (
    <div class="ranked-strip">
      <div role="status">
        {verdict.state === 'live' ? <p>{t.live}</p> : <Finding {...props} />}
        {result?.streak && <Streak streak={result.streak} />}
      </div>
      <dl class="stats">
        <Places result={result} />
        <Stat label={`ao${AVERAGED_RUNS}`}>{average ? formatSeconds(average.value) : noAverage}</Stat>
      </dl>
    </div>
  );
}

/** For the end of a run: its places, or why it has none. */
export function VerdictPanel(props: VerdictProps): JSX.Element {
  const result = resultIn(props.referee.verdict.value);
  return (
    <div class="ranked-verdict">
      <div role="status">
        <Finding {...props} />
        {result && (
          <dl class="stats">
            <Places result={result} />
          </dl>
        )}
      </div>
      <Button icon={Trophy} to={boardPath(props.board)}>
        {common.leaderboards}
      </Button>
    </div>
  );
}
