import { useRef } from 'preact/hooks';
import type { Direction } from '../../core/direction.ts';

const SWIPE_PIXELS = 22;

export interface SwipeHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onTouchMove(event: TouchEvent): void;
}

/** Even where nothing scrolls, Chromium takes a quick stroke for a fling, and spends the next tap on stopping it. */
export function preventFling(event: TouchEvent): void {
  // Two fingers may still zoom.
  if (event.touches.length === 1) event.preventDefault();
}

/**
 * Handlers to spread on an element that has `touch-action: none`. A stroke is one swipe, reported as soon as it is
 * long enough and not at its end. A shorter one is a tap.
 */
export function useSwipe(
  onSwipe: (direction: Direction) => void,
  onTap?: (event: PointerEvent) => void,
): SwipeHandlers {
  const press = useRef<PointerEvent>(undefined);

  function follow(event: PointerEvent): void {
    if (press.current?.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - press.current.clientX, event.clientY - press.current.clientY];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    press.current = undefined;
    if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'R' : 'L');
    else onSwipe(down > 0 ? 'D' : 'U');
  }

  return {
    onPointerDown(event) {
      press.current = event.isPrimary && event.button === 0 ? event : undefined;
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: follow,
    onTouchMove: preventFling,
    onPointerUp(event) {
      follow(event);
      if (press.current?.pointerId === event.pointerId) onTap?.(event);
      press.current = undefined;
    },
    onPointerCancel() {
      press.current = undefined;
    },
  };
}
