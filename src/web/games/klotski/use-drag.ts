import type { ComponentProps, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Board } from '../../../games/klotski/board.ts';
import { formatMove } from '../../../games/klotski/notation.ts';
import { preventFling } from '../../ui/use-swipe.ts';
import type { BoardProps } from './board.tsx';
import { beginDrag, type Drag, dragTo, heldAt, releasedPath } from './drag.ts';

/** A press that strays less than this, in cells, is a tap. */
const TAP_SLOP = 0.12;

interface Grip {
  readonly pointerId: number;
  readonly x: number;
  readonly y: number;
  readonly cellPixels: number;
  drag: Drag;
  hasStrayed: boolean;
}

interface Dragging {
  readonly fieldRef: RefObject<HTMLDivElement | null>;
  readonly held: BoardProps['held'];
  handlersFor(id: string): ComponentProps<'button'>;
}

/** Turns presses on pieces into taps and whole moves. Nothing is played until the piece is let go. */
export function useDrag(board: Board, onMove: (move: string) => void, onTap: (id: string) => void): Dragging {
  const fieldRef = useRef<HTMLDivElement>(null);
  const grip = useRef<Grip>(undefined);
  const [shown, setShown] = useState<Drag>();

  function follow({ pointerId, clientX, clientY }: PointerEvent): Grip | undefined {
    const held = grip.current;
    if (held?.pointerId !== pointerId) return undefined;
    const offset = { x: (clientX - held.x) / held.cellPixels, y: (clientY - held.y) / held.cellPixels };
    held.drag = dragTo(held.drag, offset);
    held.hasStrayed ||= Math.hypot(offset.x, offset.y) > TAP_SLOP;
    if (held.hasStrayed) setShown(held.drag);
    return held;
  }

  function letGo(event: PointerEvent): void {
    const held = follow(event);
    if (!held) return;
    grip.current = undefined;
    setShown(undefined);
    // A key or a demo may have moved something meanwhile.
    if (event.type === 'pointercancel' || held.drag.trail[0] !== board) return;
    const path = releasedPath(held.drag);
    if (path.length > 0) onMove(formatMove({ piece: held.drag.id, path }));
    else if (!held.hasStrayed) onTap(held.drag.id);
  }

  const handlersFor = (id: string): ComponentProps<'button'> => ({
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary || !fieldRef.current) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const cellPixels = fieldRef.current.clientWidth / board.width;
      const { pointerId, clientX: x, clientY: y } = event;
      grip.current = { pointerId, x, y, cellPixels, drag: beginDrag(board, id), hasStrayed: false };
    },
    onPointerMove: follow,
    onTouchMove: preventFling,
    onPointerUp: letGo,
    onPointerCancel: letGo,
    onContextMenu: (event) => event.preventDefault(),
    // A keyboard or a screen reader clicks without a pointer.
    onClick: (event) => event.detail === 0 && onTap(id),
  });

  const held = shown?.trail[0] === board ? { id: shown.id, ...heldAt(shown) } : undefined;
  return { fieldRef, held, handlersFor };
}
