import { lengthOf, type PuzzleRules } from '../../core/game.ts';
import type { Bilingual } from '../../core/language.ts';
import type { Attempt, PuzzleDrill, Verdict } from '../../core/lesson.ts';
import type { Answer } from '../../core/solver.ts';
import { plural } from '../i18n/catalogue.ts';

/** A goal this near is played to the end. Further off, a few moves show that the way was found. */
const TO_THE_END = 6;
const MOVES_ASKED = 3;

const failed = (reason: Bilingual): Verdict => ({ status: 'failed', reason });

const UNWINNABLE = { en: 'After that move there is no way to win.', zh: '这一步之后就无法过关了。' };
const UNPROVED = {
  en: 'The solver found no way as short from there, in the time that it had.',
  zh: '电脑没来得及从这里找到同样短的解法。',
};
const CHECKING = { en: 'Checking…', zh: '正在检查…' };

const lostText = (lost: number): Bilingual => ({
  en: `That loses ${plural(lost, 'move')}. Take it back and look for another.`,
  zh: `这样要多走 ${lost} 步。撤销，再找找别的走法。`,
});

function taskOf(asked: number, distance: number): Bilingual {
  if (asked === distance)
    return {
      en: `You lost your way here. Win in ${plural(asked, 'move')}.`,
      zh: `你曾在这里走错。请用 ${asked} 步过关。`,
    };
  return {
    en: `You lost your way here, ${distance} moves from the goal. Find the best ${asked}.`,
    zh: `你曾在这里走错，当时离过关还有 ${distance} 步。请走出最好的 ${asked} 步。`,
  };
}

/**
 * A mistake as a short puzzle: make the next few moves without losing one. `best` is a proved shortest way to win.
 * `answerAfter` is the solver's answer after some moves, or nothing while it is still thinking.
 */
export function bestMovesDrill<State>(
  rules: PuzzleRules<State>,
  puzzle: string,
  best: readonly string[],
  answerAfter: (moves: readonly string[]) => Answer | undefined,
): PuzzleDrill<State> {
  const [metric] = rules.metrics;
  const distance = best.length;
  const asked = distance <= TO_THE_END ? distance : MOVES_ASKED;

  function wayOn({ moves, state }: Attempt<State>): Answer | undefined {
    if (rules.outcome(state) === 'lost') return { status: 'unsolvable' };
    if (rules.outcome(state) === 'won') return { status: 'optimal', length: 0, moves: [] };
    const rest = best.slice(moves.length);
    const isKnown = moves.every((move, at) => move === best[at]);
    return isKnown ? { status: 'optimal', length: rest.length, moves: rest } : answerAfter(moves);
  }

  function judge(attempt: Attempt<State>): Verdict {
    const way = wayOn(attempt);
    if (!way) return { status: 'going', note: CHECKING };
    if (!('moves' in way)) return failed(way.status === 'unsolvable' ? UNWINNABLE : UNPROVED);
    const lost = lengthOf(rules, [...attempt.moves, ...way.moves], metric) - distance;
    if (lost > 0) return failed(way.status === 'optimal' ? lostText(lost) : UNPROVED);
    // Not the moves made: a piece that has gone only part of its way has gained nothing yet.
    const gained = distance - way.length;
    if (gained >= asked) return { status: 'passed' };
    const note = { en: `Right so far: ${gained} of ${asked}.`, zh: `已走对 ${gained}/${asked} 步。` };
    return { status: 'going', note: gained > 0 ? note : undefined };
  }

  return { puzzle, task: taskOf(asked, distance), solution: best.slice(0, asked), judge };
}
