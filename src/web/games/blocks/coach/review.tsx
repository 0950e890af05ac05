import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  isSound,
  type PlayedPiece,
  playedPieces,
  practiceOf,
  type Rating,
} from '../../../../games/blocks/bot/review.ts';
import { withCells } from '../../../../games/blocks/field.ts';
import { fewestPresses } from '../../../../games/blocks/finesse.ts';
import type { Stroke } from '../../../../games/blocks/lessons/plays.ts';
import { type Piece, pieceOn } from '../../../../games/blocks/pieces.ts';
import { blocks } from '../../../../games/blocks/rules.ts';
import type { OpenPlay } from '../../../coach/coach.ts';
import { costliestOf, ReviewFrame, type ReviewPage, type Slip } from '../../../coach/review/review-frame.tsx';
import { useAnalysis } from '../../../coach/review/use-analysis.ts';
import { takeOver } from '../../../coach/take-over.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { Stat } from '../../../play/layout.tsx';
import { Choice } from '../../../ui/controls.tsx';
import { deviceFor, Strokes } from '../lessons/strokes.tsx';
import { askForRatings } from '../play/bot.ts';
import { figureName } from '../play/figures.ts';
import { aspectOf, FramedBoard } from './board.tsx';

const t = catalogue({
  piece: {
    en: (number: number, kind: string, grade: string) => `Piece ${number} (${kind}): ${grade}`,
    zh: (number: number, kind: string, grade: string) => `第 ${number} 块（${kind}）：${grade}`,
  },
  best: { en: "the bot's choice", zh: '与电脑的选择相同' },
  good: { en: 'good', zh: '不错' },
  inaccuracy: { en: 'an inaccuracy', zh: '不太好' },
  mistake: { en: 'a mistake', zh: '失误' },
  blunder: { en: 'a blunder', zh: '严重失误' },
  pending: { en: 'not judged yet', zh: '还没算到' },
  outlined: { en: "Dashed: the bot's choice", zh: '虚线框是电脑的选择' },
  afterHold: { en: "Dashed: the bot's, after a hold", zh: '虚线框是电脑暂存后的选择' },
  holeCount: { en: (count: number) => `${plural(count, 'hole')} made`, zh: (count: number) => `留下 ${count} 个空洞` },
  cost: { en: (holes: string) => `≈${holes} holes`, zh: (holes: string) => `≈${holes} 个空洞` },
  extraKeys: { en: (count: number) => `+${plural(count, 'key')}`, zh: (count: number) => `多 ${count} 键` },
  tooMany: { en: (count: number) => `${plural(count, 'key')} too many`, zh: (count: number) => `多按了 ${count} 次` },
  noExtra: { en: 'no key too many', zh: '没有多按' },
  rightKeys: { en: 'The fewest keys are listed on the board', zh: '最省的按法写在棋盘上' },
  judge: { en: 'Review', zh: '复盘内容' },
  places: { en: 'Placements', zh: '落点' },
  keys: { en: 'Finesse', zh: '按键' },
  noFaults: { en: 'No finesse fault.', zh: '没有多按一次键。' },
  holes: { en: 'Holes made', zh: '留下空洞' },
  sound: { en: 'Good pieces', zh: '合理落点' },
  graph: { en: 'Stack height', zh: '堆叠高度' },
  noSlips: { en: 'The bot found no mistake.', zh: '电脑没有发现失误。' },
  noPieces: { en: 'No piece was placed.', zh: '还没有放下任何方块。' },
});

/** Enough to keep the worker busy, and few enough that results keep coming. */
const PIECES_A_CALL = 8;

async function* rateAll(pieces: readonly PlayedPiece[], signal: AbortSignal): AsyncGenerator<readonly Rating[]> {
  let ratings: readonly Rating[] = [];
  while (ratings.length < pieces.length) {
    const next = pieces.slice(ratings.length, ratings.length + PIECES_A_CALL);
    ratings = [...ratings, ...(await askForRatings(next, signal))];
    yield ratings;
  }
}

type Lens = 'places' | 'keys';

/** What a page says of a piece, and shows beside it. */
interface Remark {
  readonly verdict: string;
  readonly detail?: string;
  readonly hint?: Piece;
  readonly strokes?: readonly Stroke[];
}

function remarkOnPlace({ locked }: PlayedPiece, rating: Rating | undefined): Remark {
  const better = rating && rating.grade !== 'best' ? rating.best : undefined;
  const details = [locked.holes > 0 && t.holeCount(locked.holes), better && (better.hold ? t.afterHold : t.outlined)];
  return { verdict: t[rating?.grade ?? 'pending'], detail: details.filter(Boolean).join(' · '), hint: better?.piece };
}

function remarkOnKeys({ before, locked }: PlayedPiece): Remark {
  const resting = pieceOn(locked.kind, locked.cells);
  const presses = locked.faults > 0 && resting && fewestPresses(resting, before.options);
  if (!presses) return { verdict: t.noExtra };
  return { verdict: t.tooMany(locked.faults), detail: t.rightKeys, strokes: [...presses, 'hard'] };
}

function pageOf(play: OpenPlay, piece: PlayedPiece, number: number, remark: Remark): ReviewPage {
  const { before, locked } = piece;
  const placed = { ...before, field: withCells(before.field, locked.cells, locked.kind), piece: null };
  const resting = pieceOn(locked.kind, locked.cells);
  const logs = (): typeof play.record.logs =>
    play.record.logs.map((log, player) =>
      player === 0 ? log.slice(0, piece.entriesBefore) : log.filter(([time]) => time <= before.time),
    );
  return {
    board: (
      <div data-position={blocks.position(placed)}>
        <FramedBoard
          state={resting ? { ...before, piece: { ...before.piece, ...resting } } : placed}
          hint={remark.hint}
          isSpotlit
        >
          {remark.strokes && (
            <div class="b-over-well b-right-keys">
              <Strokes strokes={remark.strokes} device={deviceFor(true)} />
            </div>
          )}
        </FramedBoard>
      </div>
    ),
    text: t.piece(number, locked.kind, remark.verdict),
    detail: remark.detail,
    state: before,
    tryAgain: () => void takeOver(play, logs(), before.time),
  };
}

/** Sets each placement against the bot's choice. */
export function Review({ play }: { play: OpenPlay }): JSX.Element {
  const pieces = useMemo(() => playedPieces(play.record), [play]);
  const start = useMemo(() => blocks.start(play.record), [play]);
  const analysis = useAnalysis((signal) => rateAll(pieces, signal));
  const ratings = analysis.result ?? [];
  const [lens, setLens] = useState<Lens>('places');
  const misplaced = ratings.flatMap((rating, at): Slip[] =>
    isSound(rating) ? [] : [{ at, cost: rating.loss, label: t.cost(rating.loss.toFixed(1)) }],
  );
  const fumbled = pieces.flatMap(({ locked: { faults } }, at): Slip[] =>
    faults > 0 ? [{ at, cost: faults, label: t.extraKeys(faults) }] : [],
  );
  const isOnKeys = lens === 'keys';
  const slips = isOnKeys ? fumbled : misplaced;
  const remarkAt = (at: number): Remark =>
    isOnKeys ? remarkOnKeys(pieces[at]) : remarkOnPlace(pieces[at], ratings[at]);
  const lenses = [['places', t.places] as const, ['keys', t.keys] as const];
  const heights = pieces.map(({ before }) => before.field.rows.length);
  // A long game has hundreds of slips, whose marks would bury the graph.
  const marked = new Set(costliestOf(slips).map(({ at }) => at));
  const marks = heights.map((height, at) => (marked.has(at) ? height : undefined));
  const total = (count: 'holes' | 'faults'): number => pieces.reduce((sum, { locked }) => sum + locked[count], 0);
  const stats = (
    <>
      <Stat label={t.sound}>
        {ratings.length ? `${Math.floor(100 * (1 - misplaced.length / ratings.length))}%` : '–'}
      </Stat>
      <Stat label={t.holes}>{total('holes')}</Stat>
      <Stat label={figureName.faults}>{total('faults')}</Stat>
    </>
  );
  return (
    <ReviewFrame
      play={play}
      analysis={analysis}
      slips={slips}
      stats={stats}
      choice={<Choice<Lens> bare label={t.judge} options={lenses} bound={{ value: lens, set: setLens }} />}
      aspect={aspectOf(start)}
      progress={ratings.length / Math.max(pieces.length, 1)}
      positions={Math.max(pieces.length, 1)}
      graph={{
        title: t.graph,
        max: 1.25 * start.options.height,
        series: [
          { look: 'area', values: heights },
          { look: 'line', values: heights },
          { look: 'marks', values: marks },
        ],
      }}
      practiceAt={isOnKeys ? undefined : (at) => practiceOf(pieces[at].before)}
      noSlips={isOnKeys ? t.noFaults : t.noSlips}
      pageAt={(at) =>
        pieces[at]
          ? pageOf(play, pieces[at], at + 1, remarkAt(at))
          : { board: <FramedBoard state={start} />, text: t.noPieces }
      }
    />
  );
}
