import { useLayoutEffect } from 'preact/hooks';

/** Ticks a game on every frame, for as long as anything can happen in it without a press. */
export function useFrames(game: { tick(at: number): void }, isRunning: boolean): void {
  useLayoutEffect(() => {
    if (!isRunning) return;
    const onFrame = (): void => {
      frame = requestAnimationFrame(onFrame);
      game.tick(performance.now());
    };
    let frame = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(frame);
  }, [game, isRunning]);
}
