import { useRef } from 'preact/hooks';
import type { WordsEvent } from '../../../games/words/events.ts';
import type { Scene } from '../../../games/words/scene.ts';
import type { Playable } from '../../play/puzzle-play.ts';
import { traitsOf } from './traits.ts';

/** A held key walks at this pace, whatever the keyboard's own. */
const HELD_MILLISECONDS = 120;

export function useWalk(play: Playable<Scene, WordsEvent>): (input: string, held: boolean) => void {
  const movedAt = useRef(0);
  return (input, held) => {
    // A held key must not pile up idle turns to undo once the player is gone.
    if (held && (performance.now() - movedAt.current < HELD_MILLISECONDS || !traitsOf(play.state.peek()).hasYou))
      return;
    movedAt.current = performance.now();
    play.move(input);
  };
}
