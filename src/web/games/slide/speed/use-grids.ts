import { useMemo, useState } from 'preact/hooks';
import { RESTART } from '../../../../core/log.ts';
import { type GridPhase, gridPhases, phaseAfter } from '../../../../games/slide/speed/grids.ts';
import { actionOf } from '../../../play/key-bindings.ts';
import { clamp } from '../../../ui/clamp.ts';
import { hasModifier, useKeys } from '../../../ui/keys.ts';
import { useListener } from '../../../ui/use-listener.ts';
import type { SlidePlay } from '../play-board.tsx';

const STEPS: Readonly<Record<string, number>> = { Digit1: -1, Digit2: 1 };

/** The phase of the grids method to colour. It moves on by itself as each is finished, and by the keys 1 and 2. */
export function useGrids(play: SlidePlay, isOn: boolean): GridPhase | undefined {
  const { id } = play.record.value;
  const { width, height } = play.state.value;
  const phases = useMemo(() => gridPhases({ width, height }), [width, height]);
  const opening = useMemo(() => phaseAfter(phases, 0, play.state.peek()), [id, isOn]);
  const [chosen, setChosen] = useState({ id: '', phase: 0, byKey: false });
  const phase = chosen.id === id ? chosen.phase : opening;

  useListener(play.turns, ({ action, before, after }) => {
    if (!isOn) return;
    setChosen((last) => {
      const from = action === RESTART ? 0 : last.id === id ? last.phase : opening;
      // One that the player went back to is over already, and waits for them.
      const isHeld = last.id === id && last.byKey && action !== RESTART && phaseAfter(phases, from, before) > from;
      return isHeld ? last : { id, phase: phaseAfter(phases, from, after), byKey: false };
    });
  });
  useKeys((key) => {
    const step = isOn && !hasModifier(key) && !actionOf(key) && STEPS[key.code];
    if (step) setChosen({ id, phase: clamp(phase + step, 0, phases.length - 1), byKey: true });
    return !!step;
  });
  return isOn ? phases[phase] : undefined;
}
