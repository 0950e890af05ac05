import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PuzzleRules } from '../../../core/game.ts';
import { survivingLine } from '../../../core/history.ts';
import { METHOD } from '../../../core/method.ts';
import { replayPuzzle } from '../../../core/replay.ts';
import { type Review, reviewPlay } from '../../../core/review.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { Stat } from '../../play/layout.tsx';
import type { Style } from '../../play/stage-guide.ts';
import { reviewStages, solve } from '../../solver/solver.ts';
import { clamp } from '../../ui/clamp.ts';
import { FailurePage, Waiting } from '../../ui/states.tsx';
import type { OpenPlay } from '../coach.ts';
import type { Series } from '../plot.tsx';
import { takeOver } from '../take-over.ts';
import { commentOn, slipsOf, stageAt } from './comments.ts';
import { WithConsent } from './consent.tsx';
import { ReviewFrame, type ReviewPage, type Slip } from './review-frame.tsx';
import { useAnalysis } from './use-analysis.ts';
import type { Position } from './worst-slips.ts';

const t = catalogue({
  played: { en: 'Played', zh: '实走' },
  shortest: { en: 'Shortest', zh: '最少' },
  shortestFound: { en: 'Shortest found', zh: '已知最少' },
  byMethod: { en: 'Stages at best', zh: '分步最少' },
  bestMoves: { en: 'Best moves', zh: '最佳走法' },
  graph: { en: 'Moves to the goal', zh: '离过关的步数' },
  graphWithEstimates: { en: 'Moves to the goal (dotted: estimate)', zh: '离过关的步数（虚线为估计）' },
  perfect: { en: 'Not one move was lost.', zh: '一步也没有浪费。' },
  noneFound: { en: 'No lost move was found.', zh: '没有发现失误。' },
});

/** The first search settles most, so it gets most. The rest share an allowance, within limits. */
const SEARCH_MILLISECONDS = { first: 5000, shared: 90_000, least: 300, most: 2500 };

async function* analyse(
  { play: { record }, rules, style }: PuzzleReviewProps,
  signal: AbortSignal,
): AsyncGenerator<Review> {
  const { start, now } = replayPuzzle(rules, record);
  const line = survivingLine(now);
  const { first, shared, least, most } = SEARCH_MILLISECONDS;
  const later = clamp(shared / line.length, least, most);
  const setup = { puzzle: record.puzzle, rules: record.rules, options: record.options };
  if (style === 'method') return yield await reviewStages({ game: record.game, setup, moves: line }, signal);
  yield* reviewPlay(rules, {
    start: start.state,
    moves: line,
    metric: rules.metrics[0],
    solve: (_, moves) =>
      solve({ game: record.game, setup, moves, isFresh: true, milliseconds: moves.length ? later : first }, signal),
  });
}

function seriesOf({ positions, stages }: Review, slips: readonly Slip[]): Series[] {
  const known = positions.map(({ status, distance }) => (status === 'pending' ? undefined : distance));
  const slipped = new Set(slips.map(({ at }) => at));
  return [
    { look: 'area', values: known },
    { look: 'dashes', values: known },
    {
      look: 'line',
      values: positions.map(({ status, distance }) => (stages || status === 'optimal' ? distance : undefined)),
    },
    { look: 'marks', values: known.map((distance, at) => (slipped.has(at) ? distance : undefined)) },
  ];
}

function Stats({ review: { moves, lost, best, positions, stages } }: { review: Review }): JSX.Element {
  const judged = lost.filter((loss) => loss !== null);
  const share = Math.floor((100 * judged.filter((loss) => loss === 0).length) / judged.length);
  const { status } = positions[0];
  return (
    <>
      <Stat label={t.played}>{moves.length}</Stat>
      <Stat label={stages ? t.byMethod : status === 'found' ? t.shortestFound : t.shortest}>
        {status === 'pending' ? '…' : (best ?? '–')}
      </Stat>
      <Stat label={t.bestMoves}>{judged.length ? `${judged.length < moves.length ? '≈' : ''}${share}%` : '–'}</Stat>
    </>
  );
}

interface PuzzleReviewProps {
  readonly play: OpenPlay;
  readonly rules: PuzzleRules;
  /** By default the shortest way. A game that has a whole method offers the `choice`. */
  readonly style?: Style;
  readonly choice?: ComponentChildren;
  /** Sums up the slips, for a game in which there are many and all alike. */
  gather?(slips: readonly Slip[], review: Review): readonly Slip[];
}

function Analysed(props: PuzzleReviewProps): JSX.Element {
  const { play, rules, choice, gather } = props;
  const { coach, record } = play;
  const analysis = useAnalysis((signal) => analyse(props, signal));
  const review = analysis.result;
  const slips = useMemo(() => (review ? slipsOf(review) : []), [review]);
  const gathered = useMemo(() => review && gather?.(slips, review), [review]);
  if (!review) return analysis.status === 'failed' ? <FailurePage error={analysis.error} /> : <Waiting />;
  const { positions, moves } = review;
  const hasEstimates = !review.stages && positions.some(({ status }) => status === 'found');
  const series = seriesOf(review, slips);

  function practiceAt(at: number): Position | undefined {
    const puzzle = rules.position(positions[at].state);
    if (review?.stages) return { puzzle, options: { algorithm: METHOD } };
    return positions[at].status === 'optimal' ? { puzzle, options: {} } : undefined;
  }

  const pageAt = (at: number): ReviewPage => {
    const { state, better, status } = positions[at];
    const [text, detail] = commentOn(review, at, (move) => coach.describe?.(state, move) ?? move);
    const tryAgain = (): Promise<void> => takeOver(play, [moves.slice(0, at).map((move) => [0, move])], 0);
    const board = (
      <div data-position={rules.position(state)}>
        <coach.Board state={state} record={record} arrow={better} goal={stageAt(review, at)} />
      </div>
    );
    const isOver = rules.outcome(state) !== 'playing' || status === 'unsolvable';
    return { board, text, detail, tryAgain: isOver ? undefined : tryAgain };
  };

  return (
    <ReviewFrame
      play={play}
      analysis={analysis}
      slips={slips}
      pageAt={pageAt}
      practiceAt={practiceAt}
      aspect={coach.aspect(positions[0].state)}
      stats={<Stats review={review} />}
      choice={choice}
      gathered={gathered}
      progress={1 - review.pending / positions.length}
      positions={positions.length}
      graph={{
        title: hasEstimates ? t.graphWithEstimates : t.graph,
        series,
        // Room for the title above the line.
        max: 1.25 * Math.max(1, ...series[0].values.map((distance) => distance ?? 0)),
      }}
      noSlips={review.exact && review.best !== null ? t.perfect : t.noneFound}
    />
  );
}

/** Sets each move of a puzzle against the solver's, or against the best way to finish its stage. */
export function PuzzleReview(props: PuzzleReviewProps): JSX.Element {
  return (
    <WithConsent play={props.play}>
      <Analysed key={props.style} {...props} />
    </WithConsent>
  );
}
