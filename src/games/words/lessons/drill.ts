import { startPuzzle, stateAfter } from '../../../core/game.ts';
import type { Bilingual } from '../../../core/language.ts';
import type { Attempt, PuzzleDrill, Verdict } from '../../../core/lesson.ts';
import type { Random } from '../../../core/random.ts';
import { MOVES } from '../engine/lexicon.ts';
import type { Cause } from '../engine/plugin.ts';
import { words } from '../rules.ts';
import type { Scene } from '../scene.ts';
import { idsThatAre } from '../sentences.ts';
import { Search } from '../solve/search.ts';
import { type Solved, variantOf } from './variants.ts';
import type { Room } from './word-lesson.ts';

/** How far a try may wander beyond the shortest way. */
export const SPARE_MOVES = 25;
/** Positions looked at after a move, to see if the level is lost. A count, so that every device judges alike. */
const LOOK_AHEAD = 200;

const DEATHS: Readonly<Partial<Record<Cause, Bilingual>>> = {
  sink: {
    en: 'You sank. SINK takes whatever enters it, you too.',
    zh: '你沉下去了。“陷阱”会带走碰到它的一切，你也不例外。',
  },
  defeat: { en: 'You touched something that is DEFEAT.', zh: '你碰到了“危险的”东西。' },
  melt: { en: 'You are MELT, and you touched something HOT.', zh: '你是“怕热的”，却碰到了“滚烫的”东西。' },
  weak: { en: 'You were WEAK, and you broke.', zh: '你是“易碎的”，一碰就碎了。' },
  open: { en: 'OPEN met SHUT, and you were one of the two.', zh: '“开锁的”碰上了“锁着的”，你也跟着一起消失了。' },
};
const NO_YOU = { en: 'Nothing is YOU any more. Keep that sentence whole.', zh: '没有东西是“你”了，那句话不能拆。' };
const DEAD_END = {
  en: 'This can no longer be won: something you need is stuck or gone.',
  zh: '这样就赢不了了：要用的东西卡住了，或者没了。',
};

const tooLong = (par: number): Bilingual => ({
  en: `${par} moves are enough. Read each sentence on the board again.`,
  zh: `其实 ${par} 步就够了。再读一遍棋盘上的每句话。`,
});

function whyNoYou({ start, moves }: Attempt<Scene>): Bilingual {
  const before = stateAfter(words, start, moves.slice(0, -1));
  const [you] = idsThatAre(before, ['YOU']);
  const { events } = words.apply(before, moves[moves.length - 1]);
  const death = events.filter((event) => event.type === 'destroyed').find(({ id }) => you.includes(id));
  return (death && DEATHS[death.cause]) ?? NO_YOU;
}

function isProvedLost(scene: Scene): boolean {
  const search = new Search(scene);
  for (let steps = 0; steps < LOOK_AHEAD && !search.best && !search.isProved; steps++) search.step();
  return search.isProved && !search.best;
}

function faultOf(attempt: Attempt<Scene>, solution: readonly string[]): Bilingual | undefined {
  const { moves, state } = attempt;
  if (moves.every((move, index) => move === solution[index])) return undefined;
  if (state.status === 'tooComplex') return DEAD_END;
  if (idsThatAre(state, ['YOU'])[0].length === 0) return whyNoYou(attempt);
  if (moves.length >= solution.length + SPARE_MOVES) return tooLong(solution.length);
  return isProvedLost(state) ? DEAD_END : undefined;
}

function solved({ grid }: Room): Solved {
  const puzzle = grid.replace(/ *\n */g, '/').replace(/ +/g, ' ');
  const search = new Search(startPuzzle(words, puzzle));
  while (!search.isProved) search.step();
  if (!search.best) throw new Error(`A lesson's level cannot be won: ${puzzle}`);
  return { puzzle, solution: search.best.map((input) => MOVES[input]) };
}

/** A room as it is written or, given `random`, a variant of it. Any win passes. */
export function drillOf(room: Room, random?: Random): PuzzleDrill<Scene> {
  const { puzzle, solution } = random ? variantOf(solved(room), random) : solved(room);
  function judge(attempt: Attempt<Scene>): Verdict {
    if (attempt.state.status === 'won') return { status: 'passed' };
    const reason = faultOf(attempt, solution);
    return reason ? { status: 'failed', reason } : { status: 'going' };
  }
  return { task: room.task, puzzle, solution, judge };
}
