import { type Signal, signal } from '@preact/signals';
import type { PuzzleRules } from '../../core/game.ts';
import type { PuzzleDrill } from '../../core/lesson.ts';
import { defineProblems } from '../../core/problem.ts';
import type { Answer } from '../../core/solver.ts';
import { solve } from '../solver/solver.ts';
import { bestMovesDrill } from './best-moves.ts';

/** Longer than the review took to prove the position, since this may be a slower device. */
const SEARCH_MILLISECONDS = 20_000;

const problems = defineProblems('mistake', {
  unproved: () => ({
    en: 'The solver could not prove the best way from this position in time.',
    zh: '电脑没来得及算出这个局面的最佳走法。',
  }),
});

/** A drill that the solver examines. Its verdict reads signals, and so changes as each answer arrives. */
export async function solverDrill<State>(
  rules: PuzzleRules<State>,
  puzzle: string,
  until: AbortSignal,
): Promise<PuzzleDrill<State>> {
  const setup = { puzzle, rules: rules.version, options: {} };
  const ask = (moves: readonly string[]): Promise<Answer> =>
    solve({ game: rules.id, setup, moves, milliseconds: SEARCH_MILLISECONDS }, until);
  const best = await ask([]);
  if (best.status !== 'optimal' || best.length === 0) throw problems.unproved();

  const answers = new Map<string, Signal<Answer | undefined>>();
  return bestMovesDrill(rules, puzzle, best.moves, (moves) => {
    const line = moves.join(' ');
    if (!answers.has(line)) {
      const answer = signal<Answer>();
      answers.set(line, answer);
      const give = (given: Answer): void => {
        answer.value = given;
      };
      ask(moves).then(give, () => until.aborted || give({ status: 'unknown' }));
    }
    return answers.get(line)?.value;
  });
}
