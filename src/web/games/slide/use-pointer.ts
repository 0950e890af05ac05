import { useRef } from 'preact/hooks';
import type { Board } from '../../../games/slide/board.ts';
import { formatGesture, type Gesture } from '../../../games/slide/notation.ts';
import { preventFling, type SwipeHandlers, useSwipe } from '../../ui/use-swipe.ts';
import { pushFrom, swipeFrom } from './pushes.ts';

/** `tap` waits to tell a tap from a swipe. `press` acts at once, and on whatever is dragged over. `hover` needs no press. */
export type PointerControl = 'tap' | 'press' | 'hover';

/** By geometry and not by element, so that a tile counts as being where it is still gliding to. */
function cellUnder({ width, height }: Board, { currentTarget, clientX, clientY }: PointerEvent): number | undefined {
  const box = (currentTarget as Element).getBoundingClientRect();
  const x = Math.floor(((clientX - box.left) / box.width) * width);
  const y = Math.floor(((clientY - box.top) / box.height) * height);
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
}

/** Handlers for a `BoardView`. The board is asked for at each event, since two may come between renders. */
export function usePointer(
  control: PointerControl,
  boardNow: () => Board,
  onMove: (move: string) => void,
): Partial<SwipeHandlers> {
  const cell = useRef<number>(undefined);
  const report = (gesture: Gesture | undefined): void => gesture && onMove(formatGesture(gesture));
  const pushCell = (): void => report(cell.current === undefined ? undefined : pushFrom(boardNow(), cell.current));
  const swipe = useSwipe((direction) => report(swipeFrom(boardNow(), cell.current, direction)), pushCell);

  function onPointerDown(event: PointerEvent): void {
    cell.current = cellUnder(boardNow(), event);
    if (control === 'tap') swipe.onPointerDown(event);
    else if (event.button === 0) pushCell();
  }

  function onPointerMove(event: PointerEvent): void {
    const before = cell.current;
    cell.current = cellUnder(boardNow(), event);
    if (cell.current !== before && (control === 'hover' || event.buttons === 1)) pushCell();
  }

  return control === 'tap' ? { ...swipe, onPointerDown } : { onPointerDown, onPointerMove, onTouchMove: preventFling };
}
