import { useRef } from 'preact/hooks';
import { isMove } from '../../../../core/log.ts';
import { type Control, controlOf, sessionOf, together } from '../../../../games/slide/speed/attempts.ts';
import { useListener } from '../../../ui/use-listener.ts';
import type { SlidePlay } from '../play-board.tsx';

/**
 * Writes on a play the session that it was begun in, and what moved its tiles: a scramble may be dealt long before
 * either is known. Tell the function that it returns of each input, just before its move.
 */
export function useLabels(play: SlidePlay, session: string): (control: Control) => void {
  const input = useRef<Control>(undefined);
  useListener(play.turns, ({ action }) => {
    const { options, logs } = play.record.peek();
    const isFirst = isMove(action) && logs[0].findIndex(([, entry]) => isMove(entry)) === logs[0].length - 1;
    const control = together(controlOf(options), input.current);
    input.current = undefined;
    if (isFirst && sessionOf(options) !== session) play.label({ session });
    if (control && control !== options.control) play.label({ control });
  });
  return (control) => {
    input.current = control;
  };
}
