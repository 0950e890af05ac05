import { isMove, REDO, UNDO } from '../../../../core/log.ts';
import type { SlidePlay } from '../play-board.tsx';

/** `covered` until the clock is started, `memorising` until the first move, and `blind` until it is solved or stopped. */
export type Blindfold = 'covered' | 'memorising' | 'blind' | 'lifted';

/** Reading it in a component subscribes to it. Help, a pause or a restart ends the attempt, and so shows the tiles. */
export function blindfoldOf(play: SlidePlay): Blindfold {
  const [log] = play.record.value.logs;
  const isStopped = log.some(([, action]) => !isMove(action) && action !== UNDO && action !== REDO);
  if (isStopped || play.isWon.value) return 'lifted';
  if (log.length > 0) return 'blind';
  return play.clock.isRunning.value ? 'memorising' : 'covered';
}
