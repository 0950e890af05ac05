import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTooLarge, type Size, type View, viewOf } from './draw/camera.ts';
import type { Point } from './traits.ts';

export interface Camera {
  /** The element whose room the board may fill. */
  readonly roomRef: RefObject<HTMLDivElement | null>;
  readonly view: View;
  /** The cell in the middle of the view, and a cell's size in CSS pixels. */
  readonly centre: Point;
  readonly cellPixels: number;
  /** Whether the whole board is too small to read in that room. */
  readonly isTooLarge: boolean;
  /** The cell under a pointer. It may lie outside the board. */
  cellAt(event: MouseEvent): Point;
}

/** Fits a board to its room, or closes in on `focus` where the whole would be too small to read. */
export function useCamera(board: Size, focus?: Point): Camera {
  const roomRef = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    if (roomRef.current) observer.observe(roomRef.current);
    return () => observer.disconnect();
  }, []);
  const view = viewOf(board, room, devicePixelRatio, focus);
  const cellPixels = view.cell / devicePixelRatio;
  const middle = (start: number, pixels: number): number => start + pixels / view.cell / 2 - 0.5;
  const centre = { x: middle(view.origin.x, view.width), y: middle(view.origin.y, view.height) };

  function cellAt({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = roomRef.current?.querySelector('canvas')?.getBoundingClientRect() ?? {};
    return {
      x: Math.floor((clientX - left) / cellPixels + view.origin.x),
      y: Math.floor((clientY - top) / cellPixels + view.origin.y),
    };
  }
  return { roomRef, view, centre, cellPixels, isTooLarge: isTooLarge(board, room), cellAt };
}

/** Whether a board may outgrow a phone, and so wants every pixel and not just a box of its own shape. */
export const needsAllRoom = ({ width, height }: Size): boolean => width > 13 || height > 11;
