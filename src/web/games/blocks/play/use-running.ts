import { useLayoutEffect } from 'preact/hooks';
import { onLeaving } from '../../../play/leaving.ts';
import type { Controls } from '../input/controls.ts';
import { useFrames } from '../input/use-frames.ts';
import type { LocalGame } from './local-game.ts';

/** Ticks the game on every frame while it runs, and pauses it when the player looks away. */
export function useRunning(game: LocalGame, controls: Controls): void {
  const { play } = game;
  const phase = play.phase.value;
  const isRunning = phase === 'playing' || phase === 'counting';

  useFrames(play, isRunning);
  useLayoutEffect(() => play.countedDown.listen((at) => controls.pressHeldAgain(at)), [play, controls]);

  useLayoutEffect(() => {
    const pause = (): void => game.pause();
    const stop = onLeaving(pause);
    addEventListener('blur', pause);
    return () => {
      stop();
      removeEventListener('blur', pause);
    };
  }, [game]);
}
