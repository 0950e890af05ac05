import { StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { HoldButton } from '../ui/hold-button.tsx';
import { arrowOf, hasModifier, useKeys } from '../ui/keys.ts';

const t = catalogue({
  earlier: { en: 'Earlier', zh: '上一步' },
  later: { en: 'Later', zh: '下一步' },
});

/** The way that a key steps, if it does. */
export function stepOf(event: KeyboardEvent): -1 | 1 | undefined {
  const arrow = arrowOf(event);
  return arrow === 'L' ? -1 : arrow === 'R' ? 1 : undefined;
}

interface StepToolsProps {
  /** What goes between the two buttons. */
  readonly children?: ComponentChildren;
  step(way: -1 | 1): void;
  jump(to: 'start' | 'end'): void;
}

/** Stepping through a play, by buttons that repeat when held, or by the arrows, Home and End. */
export function StepTools({ step, jump, children }: StepToolsProps): JSX.Element {
  useKeys((event) => {
    if (hasModifier(event)) return false;
    const way = stepOf(event);
    if (way) step(way);
    else if (event.key === 'Home' || event.key === 'End') jump(event.key === 'Home' ? 'start' : 'end');
    else return false;
    return true;
  });
  return (
    <>
      <HoldButton look="tool" icon={StepBack} onPress={() => step(-1)}>
        {t.earlier}
      </HoldButton>
      {children}
      <HoldButton look="tool" icon={StepForward} onPress={() => step(1)}>
        {t.later}
      </HoldButton>
    </>
  );
}
