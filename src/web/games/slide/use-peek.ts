import { useLayoutEffect, useState } from 'preact/hooks';
import { shortcutOf } from '../../play/key-bindings.ts';
import type { ButtonProps } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keys.ts';

const RELEASES = ['keyup', 'pointerup', 'pointercancel', 'blur'];

/** Whether P or the button is being held, and the props that make a button do that. */
export function usePeek(): readonly [boolean, ButtonProps] {
  const [isHeld, setIsHeld] = useState(false);
  useKeys((event) => {
    if (shortcutOf(event) !== 'peek') return false;
    setIsHeld(true);
    return true;
  }, 'shortcuts');
  useLayoutEffect(() => {
    const release = (): void => setIsHeld(false);
    for (const type of RELEASES) addEventListener(type, release);
    return () => {
      for (const type of RELEASES) removeEventListener(type, release);
    };
  }, []);
  return [
    isHeld,
    {
      onPointerDown: () => setIsHeld(true),
      onKeyDown: ({ code }) => (code === 'Space' || code === 'Enter') && setIsHeld(true),
      onContextMenu: (event) => event.preventDefault(),
    },
  ];
}
