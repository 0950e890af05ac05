import { CornerUpLeft, Microscope, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatField } from '../../../../games/blocks/field.ts';
import { releasesOf } from '../../../../games/blocks/keys.ts';
import { blocks } from '../../../../games/blocks/rules.ts';
import type { LineStep } from '../../../../games/blocks/sandbox.ts';
import { isLive, type LiveState } from '../../../../games/blocks/state.ts';
import { common } from '../../../i18n/common.ts';
import { BoardLayout, Status } from '../../../play/layout.tsx';
import { announce } from '../../../ui/announce.ts';
import { Button } from '../../../ui/button.tsx';
import { useLatest, useListener } from '../../../ui/use-listener.ts';
import { BoardView } from '../board.tsx';
import { aspectOf } from '../coach/board.tsx';
import type { Steered } from '../input/controls.ts';
import { GestureArea } from '../input/gesture-area.tsx';
import { Pad, wantsPad } from '../input/pad.tsx';
import { useControls } from '../input/use-controls.ts';
import { useFrames } from '../input/use-frames.ts';
import { deviceFor, Legend } from '../lessons/strokes.tsx';
import { spokenOf } from '../play/use-feedback.ts';
import { Callout } from '../player-view.tsx';
import { Scene } from '../scene.tsx';
import { soundEvent } from '../sound/event-sounds.ts';
import { Trial } from './trial.ts';
import { analysisText as t } from './wording.ts';

interface TrialViewProps {
  readonly start: LiveState;
  /** Its next piece is outlined for as long as the player keeps to it. */
  readonly line: readonly LineStep[];
  onAsk(state: LiveState): void;
  onBack(): void;
}

/** A line, or any other idea, played with the game's own controls. */
export function TrialView({ start, line, onAsk, onBack }: TrialViewProps): JSX.Element {
  const [trial] = useState(() => new Trial(start));
  const state = trial.state.value;
  const ask = (): void => void (isLive(state) && onAsk(state));
  const commands = useLatest({ undo: () => trial.undo(), hint: ask, pause: onBack, redo() {}, retry() {} });
  const [steered] = useState<Steered>({
    move: (_, move, at) => trial.move(move, at),
    command: (command) => commands.current[command](),
  });
  const controls = useControls(steered, { people: 1, isSteering: isLive(state) });
  useFrames(trial, isLive(state) && (releasesOf(state).length > 0 || state.piece.lockAt !== null));
  useListener(trial.events, (event) => {
    soundEvent(event);
    const spoken = spokenOf(event, trial.state.peek(), true);
    if (spoken) announce(spoken);
  });

  const next = line.find(
    ({ before }) =>
      before.totals.pieces === state.totals.pieces && formatField(before.field) === formatField(state.field),
  );
  const needsHold = next && state.piece && next.piece.kind !== state.piece.kind;
  const advice = !isLive(state) ? t.toppedOut : next ? t.follow : t.ownWay;
  const pad = (
    <div class="b-lesson-pad">
      <Pad controls={controls} player={0} rules="modern" isIdle={false} />
    </div>
  );
  const tools = (
    <>
      <Button look="tool" icon={Undo2} repeats disabled={!trial.canUndo} onClick={() => trial.undo()}>
        {common.undo}
      </Button>
      <Button look="tool" icon={Microscope} disabled={!isLive(state)} onClick={ask}>
        {t.askBot}
      </Button>
      <Button look="tool" icon={CornerUpLeft} onClick={onBack}>
        {t.comeBack}
      </Button>
    </>
  );
  return (
    <BoardLayout
      title={t.tryIt}
      subtitle={t.safe}
      back={onBack}
      aspect={aspectOf(state)}
      status={<Status quiet text={advice} detail={needsHold && t.afterHold(next.piece.kind)} />}
      panel={wantsPad() ? pad : <Legend device={deviceFor()} />}
      tools={tools}
    >
      <Scene class="b-lesson b-analysis">
        <GestureArea controls={controls} player={0} columns={state.options.width} events={trial.events}>
          <BoardView state={state} events={trial.events} hint={next?.piece}>
            <div class="b-over-well" data-position={blocks.position(state)}>
              <Callout events={trial.events} />
            </div>
          </BoardView>
        </GestureArea>
      </Scene>
    </BoardLayout>
  );
}
