import { leaveForRescue } from '../storage/rescue.ts';
import { interrupted } from './interruptions.ts';

/**
 * Calls `pause` when the page is hidden or closed, which may be the last code that it runs, and keeps what that
 * saved. An interruption calls it too. Returns the function that stops listening.
 */
export function onLeaving(pause: () => void, comeBack?: () => void): () => void {
  const listening = new AbortController();
  const leave = (): void => {
    pause();
    leaveForRescue();
  };
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : comeBack?.()), listening);
  addEventListener('pagehide', leave, listening);
  listening.signal.addEventListener('abort', interrupted.listen(pause));
  return () => listening.abort();
}
