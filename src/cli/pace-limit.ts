import type { Problem } from '../core/problem.ts';
import { timeFlag } from './usage.ts';

const UNASKED = { seconds: 3600, judgedAfter: 5 };

/**
 * A check for long work, to be told what share is done. It throws once `--time` is spent or, without that flag, as soon
 * as the pace shows that the work would take more than an hour.
 */
export function paceLimit(
  time: string | undefined,
  tooLong: (limit: { seconds: number }) => Problem,
): (done: number) => void {
  const seconds = time === undefined ? UNASKED.seconds : timeFlag(time);
  const began = performance.now();
  return (done) => {
    const spent = (performance.now() - began) / 1000;
    const isHopeless = time === undefined && spent > UNASKED.judgedAfter && spent > done * seconds;
    if (spent > seconds || isHopeless) throw tooLong({ seconds });
  };
}
