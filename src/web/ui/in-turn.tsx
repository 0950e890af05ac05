import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Shows one more of its items at each frame, so that a long page never holds up a tap while it is built. */
export function InTurn({ items }: { items: readonly JSX.Element[] }): ComponentChildren {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count < items.length) setCount(count + 1);
  }, [count, items.length]);
  return items.slice(0, count);
}
