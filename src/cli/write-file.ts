import { problems } from './problems.ts';
import { errorCode, printable } from './terminal.ts';

/** Runs an action on a file, and words its failure. */
export function writing<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw problems.unwritableFile({ path: printable(path), code: errorCode(error) });
  }
}
