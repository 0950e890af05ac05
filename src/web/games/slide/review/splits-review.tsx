import { Redo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { survivingLine } from '../../../../core/history.ts';
import { replayPuzzle } from '../../../../core/replay.ts';
import { formatBoard, formatMoves, parseMoves } from '../../../../games/slide/notation.ts';
import { slide } from '../../../../games/slide/rules.ts';
import { type Attempt, attemptsAt, eventOf, sessionOf } from '../../../../games/slide/speed/attempts.ts';
import { inSession } from '../../../../games/slide/speed/sessions.ts';
import { splitsOf } from '../../../../games/slide/speed/splits.ts';
import { costliestStage, type JudgedSplit, stageKey, stageMeans } from '../../../../games/slide/speed/stages.ts';
import type { OpenPlay } from '../../../coach/coach.ts';
import { PlayFrame } from '../../../coach/play-frame.tsx';
import { StepTools } from '../../../coach/step-tools.tsx';
import { takeOver } from '../../../coach/take-over.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { Stat, Status } from '../../../play/layout.tsx';
import { findSummary, listSummaries } from '../../../storage/records.ts';
import { announce } from '../../../ui/announce.ts';
import { Button } from '../../../ui/button.tsx';
import { clamp } from '../../../ui/clamp.ts';
import { useLoading } from '../../../ui/use-loading.ts';
import { judgePlay } from '../speed/judge-play.ts';
import { listClearings } from '../speed/sessions.ts';
import { CostliestStage, useStageMeans } from '../speed/stage-means.tsx';
import { formatTime, speedText, stageName, tilesPerSecond } from '../speed/wording.ts';
import { SplitTable } from './split-table.tsx';
import '../../../coach/review/review.css';
import './splits.css';

const t = catalogue({
  paused: { en: 'Paused', zh: '停顿' },
  looking: { en: 'Looking', zh: '观察' },
  tryAgain: { en: 'Retry here', zh: '从这里重试' },
  headline: {
    en: (stage: string, time: string, moves: number) => `${stage}: ${time}, ${plural(moves, 'move')}`,
    zh: (stage: string, time: string, moves: number) => `${stage}：${time}，${moves} 步`,
  },
  method: { en: (moves: number) => `Method: ${moves}`, zh: (moves: number) => `解法 ${moves} 步` },
  pauses: {
    en: (count: number, time: string) => (count ? `${plural(count, 'pause')}: ${time}` : 'No pause'),
    zh: (count: number, time: string) => (count ? `停顿 ${count} 次，共 ${time}` : '没有停顿'),
  },
  usual: { en: (time: string) => `Your mean: ${time}`, zh: (time: string) => `平均 ${time}` },
});

/** The session that a play belongs to. Someone else's has none on this device. */
async function sessionAround({ record }: OpenPlay): Promise<Attempt[]> {
  const event = eventOf(record);
  if (!event || !(await findSummary(record.id))) return [];
  return inSession(attemptsAt(event, await listSummaries('slide')), sessionOf(record.options), await listClearings());
}

/** A solve's rows and columns as they were really solved, against the method's moves and the player's own times. */
export function SplitsReview({ play, choice }: { play: OpenPlay; choice: ComponentChildren }): JSX.Element {
  const { record, summary, coach } = play;
  const { looking, splits: timed } = useMemo(() => splitsOf(record), [record]);
  const judging = useLoading(record.id, (signal) => judgePlay(record, signal));
  const splits: readonly JudgedSplit[] = judging.status === 'ready' ? judging.value : timed;
  const event = eventOf(record) ?? { kind: 'single', size: timed[0].board };
  const session = useLoading(record.id, () => sessionAround(play));
  const means = useStageMeans(event, session.status === 'ready' ? session.value : []);
  // An average of one solve is no yardstick.
  const usualFor = (split: JudgedSplit): number | undefined => {
    const mean = means?.get(stageKey(split));
    return mean && mean.solves > 1 ? mean.milliseconds : undefined;
  };

  const [chosen, setChosen] = useState<number>();
  const worst = useMemo(() => (splits === timed ? undefined : costliestStage(stageMeans([splits]))), [splits]);
  const at = chosen ?? (worst ? splits.indexOf(worst.sample) : 0);
  const split = splits[at];
  const { board, cells, best } = split;
  const usual = usualFor(split);
  const text = t.headline(stageName(split), formatTime(split.milliseconds), split.stm);
  const remarks = [
    best !== undefined && t.method(best),
    t.pauses(split.pauses, formatTime(split.paused)),
    usual !== undefined && t.usual(formatTime(usual)),
  ];
  const detail = remarks.filter(Boolean).join(' · ');
  useEffect(() => announce(`${text}. ${detail}`), [text, detail]);

  function tryAgain(): Promise<void> {
    const moves = parseMoves(formatMoves(survivingLine(replayPuzzle(slide, record).now))).slice(0, split.from);
    return takeOver(play, [moves.map((move) => [0, move])], 0);
  }
  const goal = {
    goal: { en: text, zh: text },
    cells: [],
    tiles: cells.map((cell) => cell + 1),
  };
  const { milliseconds, totals } = summary;
  return (
    <PlayFrame
      play={play}
      view="review"
      aspect={coach.aspect(board)}
      stats={
        <>
          <Stat label={common.time}>{formatTime(milliseconds)}</Stat>
          {looking > 0 && (
            <Stat label={event.kind === 'blind' ? speedText.memo : t.looking}>{formatTime(looking)}</Stat>
          )}
          <Stat label={t.paused}>{formatTime(splits.reduce((sum, { paused }) => sum + paused, 0))}</Stat>
          {looking === 0 && <Stat label="TPS">{tilesPerSecond({ milliseconds, stm: totals.stm })}</Stat>}
        </>
      }
      status={<Status text={text} detail={detail} />}
      panel={
        <div class="review-panel">
          {choice}
          <SplitTable splits={splits} at={at} usualFor={usualFor} onChoose={setChosen}>
            <CostliestStage stages={means} />
          </SplitTable>
        </div>
      }
      tools={
        <>
          <StepTools
            step={(way) => setChosen((before = at) => clamp(before + way, 0, splits.length - 1))}
            jump={(to) => setChosen(to === 'start' ? 0 : splits.length - 1)}
          />
          <Button look="tool" icon={Redo2} disabled={split.from === totals.stm} onClick={tryAgain}>
            {t.tryAgain}
          </Button>
        </>
      }
    >
      <div data-position={formatBoard(board)}>
        <coach.Board state={board} record={record} goal={goal} />
      </div>
    </PlayFrame>
  );
}
