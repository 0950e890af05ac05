import { isKey } from '../../../../games/blocks/keys.ts';
import { isForGame, letterOf } from '../../../ui/keys.ts';
import { type Binding, type BindingSet, type Bindings, findBinding } from './bindings.ts';
import type { Controls } from './controls.ts';

export interface Seating {
  /** How many people play on this device. */
  readonly people: number;
  readonly bindings: Bindings;
  /** While it is false, the steering keys keep their usual jobs, so that Space can press a button. */
  readonly isSteering: boolean;
}

function bindingOf(event: KeyboardEvent, { people, bindings }: Seating): Binding | undefined {
  const sets: BindingSet[] = people > 1 ? ['first', 'second', 'commands'] : ['solo', 'commands'];
  const isBound = (name: string): boolean => ['Left', 'Right'].some((side) => findBinding(bindings, sets, name + side));
  if (event.metaKey || (event.ctrlKey && !isBound('Control'))) {
    // Shortcuts follow the letter, as they do in every other program.
    const letter = letterOf(event);
    if (letter === 'z') return { set: 'commands', action: event.shiftKey ? 'redo' : 'undo' };
    return letter === 'y' ? { set: 'commands', action: 'redo' } : undefined;
  }
  if (event.altKey && !isBound('Alt')) return undefined;
  return event.code === 'Escape' ? { set: 'commands', action: 'pause' } : findBinding(bindings, sets, event.code);
}

/** Feeds `controls` from the keyboard until `signal` aborts. */
export function listenToKeyboard(controls: Controls, seating: () => Seating, signal: AbortSignal): void {
  const taken = new Set<string>();
  const onKeyDown = (event: KeyboardEvent): void => {
    const binding = isForGame(event) ? bindingOf(event, seating()) : undefined;
    // A key that went down in play must not, by repeating, press the button that appears when play stops.
    if (event.repeat && taken.has(event.code)) event.preventDefault();
    if (!binding || (isKey(binding.action) && !seating().isSteering)) return;
    event.preventDefault();
    taken.add(event.code);
    if (!event.repeat) controls.press(event.code, binding.set === 'second' ? 1 : 0, binding.action, event.timeStamp);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (taken.delete(event.code)) event.preventDefault();
    controls.release(event.code, event.timeStamp);
  };
  document.addEventListener('keydown', onKeyDown, { signal });
  document.addEventListener('keyup', onKeyUp, { signal });
}
