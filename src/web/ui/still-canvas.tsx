import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { onceNear } from './when-near.tsx';

interface StillCanvasProps {
  /** Its style gives it its shape, so that nothing moves when it is drawn. */
  readonly class: string;
  /** It is drawn again when this changes. */
  readonly subject: string;
  draw(canvas: HTMLCanvasElement): Promise<void>;
}

/** A still picture, drawn when it nears the screen. */
export function StillCanvas({ class: kind, subject, draw }: StillCanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    return onceNear(element, () => draw(element));
  }, [subject]);
  return <canvas class={kind} ref={canvas} width={1} height={1} />;
}
