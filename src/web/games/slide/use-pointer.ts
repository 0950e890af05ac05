import { useRef } from 'preact/hooks';
import type { Board } from '../../../games/slide/board.ts';
import { formatGesture, type Gesture } from '../../../games/slide/notation.ts';
import type { Control } from '../../../games/slide/speed/attempts.ts';
import { preventFling, useSwipe } from '../../ui/use-swipe.ts';
import type { BoardViewProps } from './board.tsx';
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

const isHovering = (control: PointerControl, { pointerType, buttons }: PointerEvent): boolean =>
  control === 'hover' && (pointerType === 'mouse' || buttons === 0);

/** Handlers for a `BoardView`. The board is asked for at each event, since two may come between renders. */
export function usePointer(
  control: PointerControl,
  boardNow: () => Board,
  onMove: (move: string, input: Control) => void,
): NonNullable<BoardViewProps['handlers']> {
  const cell = useRef<number>(undefined);
  const input = useRef<Control>('mouse');
  const report = (gesture: Gesture | undefined): void => gesture && onMove(formatGesture(gesture), input.current);
  const pushCell = (): void => report(cell.current === undefined ? undefined : pushFrom(boardNow(), cell.current));
  const swipe = useSwipe((direction) => report(swipeFrom(boardNow(), cell.current, direction)), pushCell);

  function follow(event: PointerEvent): void {
    cell.current = cellUnder(boardNow(), event);
    input.current = isHovering(control, event) ? 'hover' : event.pointerType === 'mouse' ? 'mouse' : 'touch';
  }

  function onPointerDown(event: PointerEvent): void {
    follow(event);
    if (control === 'tap') swipe.onPointerDown(event);
    else if (event.button === 0 && !isHovering(control, event)) pushCell();
  }

  function onPointerMove(event: PointerEvent): void {
    const before = cell.current;
    follow(event);
    // Ctrl or a button lifts a hovering mouse off the board, to reach the gap or leave without a move.
    const isLifted = event.ctrlKey || event.metaKey || event.buttons !== 0;
    if (cell.current !== before && (isHovering(control, event) ? !isLifted : event.buttons === 1)) pushCell();
  }

  if (control === 'tap') return { ...swipe, onPointerDown };
  const onContextMenu = control === 'hover' ? (event: Event): void => event.preventDefault() : undefined;
  return { onPointerDown, onPointerMove, onContextMenu, onTouchMove: preventFling };
}
