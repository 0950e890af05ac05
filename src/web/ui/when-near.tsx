import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { nextTask } from './next-task.ts';

let lastTurn = Promise.resolve();

/**
 * Calls `draw` once, when the element nears the screen. Each gets a task of its own, so that a page of pictures never
 * holds up a tap. Returns the way to stop waiting.
 */
export function onceNear(element: Element, draw: () => void | Promise<void>): () => void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      lastTurn = lastTurn.then(nextTask).then(draw).catch(reportError);
    },
    { rootMargin: '200px' },
  );
  observer.observe(element);
  return () => observer.disconnect();
}

/** Keeps room of a given shape, and fills it only once it nears the screen. */
export function WhenNear({ aspect, children }: { aspect: number; children: ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const [isNear, setIsNear] = useState(false);
  useEffect(() => onceNear(room.current as Element, () => setIsNear(true)), []);
  return (
    <div ref={room} style={{ aspectRatio: aspect }}>
      {isNear && children}
    </div>
  );
}
