import { CornerUpLeft, Hand } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { centreOf } from '../../../../games/blocks/centre.ts';
import { blocks } from '../../../../games/blocks/rules.ts';
import type { LineStep } from '../../../../games/blocks/sandbox.ts';
import { type BlocksState, isLive, type LiveState } from '../../../../games/blocks/state.ts';
import { StepTools } from '../../../coach/step-tools.tsx';
import { errorText } from '../../../i18n/common.ts';
import { BoardLayout, Status } from '../../../play/layout.tsx';
import { announce } from '../../../ui/announce.ts';
import { Button } from '../../../ui/button.tsx';
import { clamp } from '../../../ui/clamp.ts';
import type { Bound } from '../../../ui/controls.tsx';
import { arrowOf, hasModifier, letterOf, useKeys } from '../../../ui/keys.ts';
import { Spinner } from '../../../ui/states.tsx';
import type { Loading } from '../../../ui/use-loading.ts';
import { BoardView } from '../board.tsx';
import { aspectOf } from '../coach/board.tsx';
import { calloutOf } from '../play/callout.ts';
import { placeOf } from '../play/use-feedback.ts';
import { Scene } from '../scene.tsx';
import { chosenPalette } from '../settings/settings.ts';
import { blocksText } from '../wording.ts';
import { analysisText as t } from './wording.ts';
import '../lessons/lessons.css';
import './analysis.css';

type Line = readonly LineStep[];

/** Which line is on show, and how many of its pieces have been placed. */
export interface Cursor {
  readonly line: number;
  readonly step: number;
}

function LineButton({ line, rank, cursor }: { line: Line; rank: number; cursor: Bound<Cursor> }): JSX.Element {
  const palette = chosenPalette();
  const isChosen = cursor.value.line === rank;
  const gain = (total: 'attack' | 'lines'): number =>
    line[line.length - 1].after.totals[total] - line[0].before.totals[total];
  return (
    <button
      type="button"
      class="button b-line"
      aria-pressed={isChosen}
      onClick={() => cursor.set({ line: rank, step: 0 })}
    >
      <b aria-hidden="true">{rank + 1}</b>
      <span class="visually-hidden">{t.line(rank + 1)}</span>
      <span class="b-line-pieces">
        {line.map(({ piece, cleared }, step) => (
          <i
            key={step}
            style={{ '--colour': palette[piece.kind] }}
            data-clears={cleared ? '' : undefined}
            aria-current={isChosen && step === cursor.value.step ? 'step' : undefined}
          >
            {piece.kind}
          </i>
        ))}
      </span>
      <small>
        {blocksText.lineCount(gain('lines'))} <br />
        {t.attack(gain('attack'))}
      </small>
    </button>
  );
}

/** The pieces to come are outlined and numbered, up to the first that clears: it moves the rows under the rest. */
function LineBoard({ state, line, step }: { state: BlocksState; line: Line; step: number }): JSX.Element {
  const ahead = line.slice(step);
  const places = ahead.slice(0, ahead.findIndex(({ cleared }) => cleared) + 1 || undefined).map(({ piece }) => piece);
  return (
    <Scene class="b-lesson b-analysis">
      <BoardView state={state} hint={places[0]} outlines={places.slice(1)} hidesGhost>
        <div class="b-over-well b-order" data-position={blocks.position(state)} aria-hidden="true">
          {places.map((piece, index) => {
            const [x, y] = centreOf(piece);
            return (
              <b key={index} style={{ '--x': x, '--y': y }}>
                {step + index + 1}
              </b>
            );
          })}
        </div>
      </BoardView>
    </Scene>
  );
}

const describe = ({ piece, holds }: LineStep): string => (holds ? t.afterHold(placeOf(piece)) : placeOf(piece));

interface LinesViewProps {
  readonly start: LiveState;
  readonly subtitle: string;
  readonly lines: Loading<readonly Line[]>;
  readonly cursor: Bound<Cursor>;
  onTry(from: LiveState, line: Line): void;
  onBack(): void;
}

/** The bot's best lines from one position, each to be stepped through. */
export function LinesView({ start, subtitle, lines: loading, cursor, onTry, onBack }: LinesViewProps): JSX.Element {
  const lines = loading.status === 'ready' ? loading.value : [];
  const { line: rank, step } = cursor.value;
  const line = lines[rank] ?? [];
  const state = line[step - 1]?.after ?? start;
  const stepTo = (to: number): void => cursor.set({ line: rank, step: clamp(to, 0, line.length) });
  const tryIt = (): void => void (isLive(state) && onTry(state, line));

  useKeys((event) => {
    if (hasModifier(event)) return false;
    const [arrow, letter] = [arrowOf(event), letterOf(event)];
    const wanted = arrow === 'U' ? rank - 1 : arrow === 'D' ? rank + 1 : Number(letter) - 1;
    if (lines[wanted]) cursor.set({ line: wanted, step: 0 });
    else if (letter === 't') tryIt();
    else if (event.code === 'Escape') onBack();
    else return false;
    return true;
  });

  function news(): string {
    if (loading.status === 'loading') return t.thinking;
    if (loading.status === 'failed') return errorText(loading.error);
    return line[step] ? describe(line[step]) : line.length > 0 ? t.end : t.noLine;
  }
  const text = news();
  const cleared = line[step]?.cleared;
  const detail = line[step] && [t.stepOf(step + 1, line.length), ...(cleared ? calloutOf(cleared) : [])].join(' · ');
  useEffect(() => announce(detail ? `${t.line(rank + 1)}: ${text}. ${detail}` : text), [rank, text, detail]);

  const panel = (
    <fieldset class="b-lines" aria-label={t.lines}>
      {loading.status === 'loading' && <Spinner />}
      {lines.map((each, index) => (
        <LineButton key={index} line={each} rank={index} cursor={cursor} />
      ))}
    </fieldset>
  );
  const tools = (
    <>
      <StepTools step={(way) => stepTo(step + way)} jump={(to) => stepTo(to === 'start' ? 0 : line.length)} />
      <Button look="tool" icon={Hand} disabled={!isLive(state)} onClick={tryIt}>
        {t.tryIt}
      </Button>
      <Button look="tool" icon={CornerUpLeft} onClick={onBack}>
        {t.comeBack}
      </Button>
    </>
  );
  return (
    <BoardLayout
      title={t.title}
      subtitle={subtitle}
      back={onBack}
      aspect={aspectOf(state)}
      status={<Status text={text} detail={detail} />}
      panel={panel}
      tools={tools}
    >
      <LineBoard state={state} line={line} step={step} />
    </BoardLayout>
  );
}
