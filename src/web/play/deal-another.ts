import { toastError } from '../ui/toast.ts';

/** A generator may fail to meet its par. The play on the board then stays. */
export function dealAnother(play: { newGame(): Promise<unknown> }): void {
  play.newGame().catch(toastError);
}
