import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** Keeps room of a given shape, and draws its children only once they are scrolled near: for long lists of pictures. */
export function WhenNear({ aspect, children }: { aspect: number; children: ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const [isNear, setIsNear] = useState(false);
  useEffect(() => {
    if (isNear || !room.current) return;
    const observer = new IntersectionObserver((seen) => setIsNear(seen.some((one) => one.isIntersecting)), {
      rootMargin: '200px',
    });
    observer.observe(room.current);
    return () => observer.disconnect();
  }, [isNear]);
  return (
    <div ref={room} style={{ aspectRatio: aspect }}>
      {isNear && children}
    </div>
  );
}
