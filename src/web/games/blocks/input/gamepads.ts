import { blocksSettings } from '../settings/settings.ts';
import { findBinding } from './bindings.ts';
import type { Controls } from './controls.ts';
import { GamepadReader } from './gamepad-reader.ts';
import type { Seating } from './keyboard.ts';

/** Browsers have no events for buttons, so they are polled, and more often than frames come. */
const POLL_MILLISECONDS = 4;
const MOST_GAMEPADS = 4;

/** Plain HTTP has no gamepads in some browsers. */
const gamepads = (): (Gamepad | null)[] => navigator.getGamepads?.() ?? [];

/** Reports every change of a button until `signal` aborts. `place` counts the connected gamepads from 0. */
export function watchGamepads(
  onChange: (place: number, code: string, isDown: boolean) => void,
  signal: AbortSignal,
): void {
  const readers = Array.from(
    { length: MOST_GAMEPADS },
    (_, place) => new GamepadReader((code, isDown) => onChange(place, code, isDown)),
  );
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = (): void => {
    const pads = gamepads();
    const isGuarded = blocksSettings.diagonalGuard.value;
    let place = 0;
    for (let slot = 0; slot < pads.length && place < MOST_GAMEPADS; slot++) {
      if (pads[slot]) readers[place++].read(pads[slot], isGuarded);
    }
    if (place === 0) clearInterval(timer);
    while (place < MOST_GAMEPADS) readers[place++].read(null, isGuarded);
  };
  const begin = (): void => {
    clearInterval(timer);
    timer = setInterval(poll, POLL_MILLISECONDS);
  };
  begin();
  addEventListener('gamepadconnected', begin, { signal });
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** With two people, a lone gamepad is the second player's, so that the first keeps the keyboard. */
export function listenToGamepads(controls: Controls, seating: () => Seating, signal: AbortSignal): void {
  watchGamepads((place, code, isDown) => {
    const { people, bindings } = seating();
    const holder = `${place}/${code}`;
    const action = findBinding(bindings, ['gamepad'], code)?.action;
    const player = gamepads().filter(Boolean).length === 1 ? people - 1 : place % people;
    if (!isDown) controls.release(holder, performance.now());
    else if (action && !document.querySelector('dialog[open]'))
      controls.press(holder, player, action, performance.now());
  }, signal);
}
