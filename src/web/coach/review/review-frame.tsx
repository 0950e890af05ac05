import { Redo2, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { catalogue } from '../../i18n/catalogue.ts';
import { common, errorText } from '../../i18n/common.ts';
import { Status } from '../../play/layout.tsx';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/button.tsx';
import { clamp } from '../../ui/clamp.ts';
import { Spinner } from '../../ui/states.tsx';
import type { OpenPlay } from '../coach.ts';
import { PlayFrame } from '../play-frame.tsx';
import { Plot, type Series } from '../plot.tsx';
import { StepTools } from '../step-tools.tsx';
import { PracticeLink } from './practice-link.tsx';
import type { Analysis } from './use-analysis.ts';
import { type Position, worstPositions } from './worst-slips.ts';
import './review.css';

const t = catalogue({
  nextSlip: { en: 'Next slip', zh: '下个失误' },
  tryAgain: { en: 'Retry here', zh: '从这里重试' },
  costliest: { en: 'Costliest moves', zh: '最吃亏的几步' },
  working: { en: (share: number) => `Analysing, ${share}%`, zh: (share: number) => `分析中 ${share}%` },
  stopped: { en: 'Stopped early, so some moves are not judged.', zh: '分析停下了，有些走法还没算。' },
});

const MOST_SLIPS_LISTED = 40;

/** A move that cost something. */
export interface Slip {
  /** The position that it was played in. */
  readonly at: number;
  readonly cost: number;
  /** The cost, in few characters. */
  readonly label: string;
  /** What to call it, where it stands for all the slips of a stretch. */
  readonly name?: string;
}

export const costliestOf = (slips: readonly Slip[]): Slip[] =>
  slips.toSorted((a, b) => b.cost - a.cost || a.at - b.at).slice(0, MOST_SLIPS_LISTED);

/** What is on show for one position. */
export interface ReviewPage {
  readonly board: ComponentChildren;
  readonly text: string;
  readonly detail?: string;
  /** The position, for a game that can study it further. */
  readonly state?: unknown;
  /** Absent where the game is over. */
  tryAgain?(): void;
}

interface ReviewFrameProps {
  readonly play: OpenPlay;
  readonly aspect: number;
  readonly stats: ComponentChildren;
  /** What the review goes by, where there is a choice. */
  readonly choice?: ComponentChildren;
  readonly analysis: Analysis<unknown>;
  /** From 0 to 1. */
  readonly progress: number;
  readonly positions: number;
  /** Its series have a value for each position. */
  readonly graph: { readonly title: string; readonly series: readonly Series[]; readonly max: number };
  readonly slips: readonly Slip[];
  /** What to list in their place. */
  readonly gathered?: readonly Slip[];
  /** What to say when there are none. */
  readonly noSlips: string;
  pageAt(position: number): ReviewPage;
  /** A slip's position as a puzzle for "Practise my mistakes", if a drill can be made of it. */
  practiceAt?(position: number): Position | undefined;
}

/** A review in any game: the board, a graph to seek by, and the costliest moves. */
export function ReviewFrame(props: ReviewFrameProps): JSX.Element {
  const { play, aspect, stats, analysis, progress, positions, graph, slips, noSlips, pageAt, practiceAt } = props;
  const [chosen, setChosen] = useState<number>();
  const costliest = costliestOf(props.gathered ?? slips);
  const last = positions - 1;
  // Until the player chooses, the board waits at the start, and then shows what mattered most.
  const at = chosen ?? (analysis.status === 'running' ? 0 : (costliest[0]?.at ?? 0));
  const { board, text, detail, state, tryAgain } = pageAt(at);
  const nextSlip = slips.find((slip) => slip.at > at) ?? slips[0];
  useEffect(() => announce([text, detail].filter(Boolean).join('. ')), [text, detail]);

  function footnote(): ComponentChildren {
    if (analysis.status === 'failed') return errorText(analysis.error);
    if (analysis.status === 'stopped') return t.stopped;
    return analysis.status === 'done' && slips.length === 0 && noSlips;
  }

  const panel = (
    <div class="review-panel">
      {props.choice}
      <Plot series={graph.series} min={0} max={graph.max}>
        <small>{graph.title}</small>
        <i style={{ left: `${last ? (100 * at) / last : 50}%` }} />
        <input
          type="range"
          max={last}
          value={at}
          aria-label={graph.title}
          aria-valuetext={text}
          onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
        />
      </Plot>
      <div class="review-slips">
        {analysis.status === 'running' && (
          <Button onClick={analysis.stop}>
            <Spinner /> {t.working(Math.floor(100 * progress))} · {common.cancel}
          </Button>
        )}
        {analysis.status !== 'running' && practiceAt && (
          <PracticeLink record={play.record} worst={() => worstPositions(slips, practiceAt)} />
        )}
        {costliest.length > 0 && (
          <ul aria-label={t.costliest}>
            {costliest.map((slip) => (
              <li key={slip.at}>
                <Button aria-pressed={slip.at === at} onClick={() => setChosen(slip.at)}>
                  {slip.name ?? `#${slip.at + 1}`} <b>{slip.label}</b>
                </Button>
              </li>
            ))}
          </ul>
        )}
        {footnote() && <p>{footnote()}</p>}
      </div>
    </div>
  );
  const tools = (
    <>
      <StepTools
        step={(way) => setChosen((before = at) => clamp(before + way, 0, last))}
        jump={(to) => setChosen(to === 'start' ? 0 : last)}
      />
      <Button look="tool" repeats icon={TriangleAlert} disabled={!nextSlip} onClick={() => setChosen(nextSlip.at)}>
        {t.nextSlip}
      </Button>
      <Button look="tool" icon={Redo2} disabled={!tryAgain} onClick={tryAgain}>
        {t.tryAgain}
      </Button>
    </>
  );
  const isSlip = slips.some((slip) => slip.at === at);
  const status = <Status quiet={!isSlip} text={text} detail={detail} />;
  return (
    <PlayFrame
      play={play}
      aspect={aspect}
      stats={stats}
      status={status}
      panel={panel}
      tools={tools}
      view="review"
      moment={state ? { states: [state], position: at } : undefined}
      onStudy={() => setChosen(at)}
    >
      {board}
    </PlayFrame>
  );
}
