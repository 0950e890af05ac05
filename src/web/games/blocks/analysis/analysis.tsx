import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { aimOf, type Mode } from '../../../../games/blocks/options.ts';
import { type LineStep, playLine, sandboxOf } from '../../../../games/blocks/sandbox.ts';
import type { LiveState } from '../../../../games/blocks/state.ts';
import { useBack } from '../../../ui/use-back.ts';
import { useLoading } from '../../../ui/use-loading.ts';
import { askForPlans } from '../play/bot.ts';
import { chosenHandling } from '../settings/settings.ts';
import { type Cursor, LinesView } from './lines-view.tsx';
import { TrialView } from './trial-view.tsx';
import { analysisText as t } from './wording.ts';

const LINES = 3;

/** A position that the bot was asked about. */
interface Stop {
  readonly state: LiveState;
  readonly cursor: Cursor;
}

const stopAt = (state: LiveState): Stop => ({
  state: sandboxOf(state, chosenHandling()),
  cursor: { line: 0, step: 0 },
});

/** The sandbox is a Practice, but the bot judges by the aim of the game that it came from. */
async function linesFrom(state: LiveState, mode: Mode): Promise<LineStep[][]> {
  const plans = await askForPlans({ ...state, options: { ...state.options, mode } }, LINES);
  return plans.map(({ choice, continuation }) => playLine(state, [choice, ...continuation]));
}

export interface AnalysisProps {
  readonly state: LiveState;
  onClose(): void;
}

/** A whole screen, which works on a copy of `state`. Each step back undoes one step in, and the last one closes it. */
export function Analysis({ state, onClose }: AnalysisProps): JSX.Element {
  const [stops, setStops] = useState(() => [stopAt(state)]);
  const [trying, setTrying] = useState<{ readonly from: LiveState; readonly line: readonly LineStep[] }>();
  const here = stops[stops.length - 1];
  const lines = useLoading(String(stops.length), () => linesFrom(here.state, aimOf(state.options)));

  function back(): void {
    if (trying) setTrying(undefined);
    else if (stops.length > 1) setStops(stops.slice(0, -1));
    else onClose();
  }
  useBack(back);

  function ask(reached: LiveState): void {
    setStops([...stops, stopAt(reached)]);
    setTrying(undefined);
  }
  if (trying) return <TrialView start={trying.from} line={trying.line} onAsk={ask} onBack={back} />;
  return (
    <LinesView
      start={here.state}
      subtitle={stops.length > 1 ? t.tried : t.safe}
      lines={lines}
      cursor={{ value: here.cursor, set: (cursor) => setStops(stops.with(-1, { ...here, cursor })) }}
      onTry={(from, line) => setTrying({ from, line })}
      onBack={back}
    />
  );
}
