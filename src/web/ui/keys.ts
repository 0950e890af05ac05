import { useLayoutEffect } from 'preact/hooks';
import type { Direction } from '../../core/direction.ts';
import { useLatest } from './use-listener.ts';

const ARROWS: Readonly<Record<string, Direction>> = { ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R' };

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** For a cursor or a step through a replay. A move in a puzzle comes from the player's own keys: see `steeringOf`. */
export function arrowOf(event: KeyboardEvent): Direction | undefined {
  return hasModifier(event) ? undefined : ARROWS[event.code];
}

/** Shortcuts follow a key's letter, or its position where an input method or a script hides the letter. */
export function letterOf(event: KeyboardEvent): string {
  if (/^[ -~]$/.test(event.key)) return event.key.toLowerCase();
  return event.code.startsWith('Key') ? event.code.slice(3).toLowerCase() : '';
}

/** Whether a key is meant for the game, and not for a text box or an open dialog. */
export function isForGame({ target, defaultPrevented }: Event): boolean {
  const isTyping = target instanceof Element && target.closest('input, textarea, select');
  return !defaultPrevented && !isTyping && !document.querySelector('dialog[open]');
}

/**
 * Calls `handle` for each key press meant for the game. It returns true for a key that it used. A game's own keys
 * come before the shared `shortcuts`, so a player may rebind over those.
 */
export function useKeys(handle: (event: KeyboardEvent) => boolean, layer: 'game' | 'shortcuts' = 'game'): void {
  const latest = useLatest(handle);
  useLayoutEffect(() => {
    const target: GlobalEventHandlers = layer === 'game' ? document : window;
    const listener = (event: KeyboardEvent): void => {
      if (isForGame(event) && latest.current(event)) event.preventDefault();
    };
    target.addEventListener('keydown', listener);
    return () => target.removeEventListener('keydown', listener);
  }, [layer, latest]);
}
