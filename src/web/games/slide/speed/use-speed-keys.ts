import { formatEvent, resized, type SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { navigate } from '../../../platform/address.ts';
import { actionOf, keyBindings } from '../../../play/key-bindings.ts';
import { hasModifier, useKeys } from '../../../ui/keys.ts';
import { speedSettings } from './settings.ts';
import { speedPath } from './source.ts';

/** On most keyboards `=` is `+` without Shift. */
const SIZE_STEPS: Readonly<Record<string, 1 | -1>> = { '+': 1, '=': 1, '-': -1 };

/** The key that the main button shows. */
export const mainKey = (): string | undefined => keyBindings.value.act.find(Boolean);

interface SpeedKeys {
  /** Nothing where the size is not the player's to change. */
  readonly event?: SpeedEvent;
  /** Giving up is a DNF, so it then takes the key that the button shows, and no stray press of another. */
  readonly isUnderWay: boolean;
  act(): void;
}

export function useSpeedKeys({ event, isUnderWay, act }: SpeedKeys): void {
  useKeys((key) => {
    if (actionOf(key) !== 'act' || (isUnderWay && key.code !== mainKey())) return false;
    // Firefox would still click a focused button when Space is released.
    if (key.target instanceof HTMLButtonElement) key.target.blur();
    if (!key.repeat) act();
    return true;
  });
  useKeys((key) => {
    const step = SIZE_STEPS[key.key];
    if (!step || !event || isUnderWay || hasModifier(key) || actionOf(key)) return false;
    const next = resized(event, step);
    speedSettings.event.set(formatEvent(next));
    if (formatEvent(next) !== formatEvent(event)) navigate(speedPath(next), { replace: true });
    return true;
  });
}
