import { lengthOf, type PuzzleRules, startPuzzle } from './game.ts';
import { attempt, excerpt, Problem } from './problem.ts';
import { problems } from './problems.ts';

export type Verdict =
  | { readonly status: 'solved' | 'unsolved'; readonly length: number; readonly position: string }
  /** `length` and `position` are those before the illegal move. */
  | { readonly status: 'illegal'; readonly length: number; readonly position: string; readonly error: Problem }
  /** The puzzle or the moves could not be read. */
  | { readonly status: 'invalid'; readonly error: Problem };

/** Plays a written solution and says how it ends. */
export function checkSolution<State>(
  rules: PuzzleRules<State>,
  puzzle: string,
  solution: string,
  metric: string,
): Verdict {
  const read = attempt(() => ({ start: startPuzzle(rules, puzzle), moves: rules.parseMoves(solution) }));
  if (read instanceof Problem) return { status: 'invalid', error: read };

  let state = read.start;
  const played: string[] = [];
  const soFar = () => ({ length: lengthOf(rules, played, metric), position: rules.position(state) });
  for (const move of read.moves) {
    if (rules.stopsAtWin && rules.outcome(state) === 'won') break;
    const step = attempt(() => rules.apply(state, move));
    if (step instanceof Problem) {
      const error = problems.illegalMove({ number: played.length + 1, move: excerpt(move), ...step.text });
      return { status: 'illegal', ...soFar(), error };
    }
    state = step.state;
    played.push(move);
  }
  return { status: rules.outcome(state) === 'won' ? 'solved' : 'unsolved', ...soFar() };
}
