import type { Method, Stage } from '../../../core/method.ts';
import type { WordsEvent } from '../events.ts';
import { words } from '../rules.ts';
import type { Scene, Unit } from '../scene.ts';
import { idsThatAre } from '../sentences.ts';
import { isWord } from '../vocabulary.ts';
import { cellsWith, changeIn } from './changes.ts';
import { changeGoal, finishGoal } from './goals.ts';

type Named = Pick<Unit, 'id' | 'name'>;

const nounOf = (unit?: Named): string | undefined => unit && (isWord(unit.name) ? 'TEXT' : unit.name.toUpperCase());

/** What a turn destroys where it stands, such as the water that a rock is pushed into. */
function obstacleIn(before: Scene, events: readonly WordsEvent[]): Named | undefined {
  const destroyed = events.filter((event) => event.type === 'destroyed');
  if (destroyed.length === 0) return undefined;
  const [you] = idsThatAre(before, ['YOU']);
  return destroyed.find(({ id, cell }) => !you.includes(id) && before.cells[cell]?.some((unit) => unit.id === id));
}

/** What YOU touches to win, or whether it wins by being WIN itself. There are other ways, such as LEVEL IS WIN. */
function winIn(won: Scene): { prize?: Named; isOwnPrize: boolean } {
  const [you, wins, ends] = idsThatAre(won, ['YOU', 'WIN', 'END']);
  const prize = won.cells
    .flatMap((stack) => (stack?.some(({ id }) => you.includes(id)) ? stack : []))
    .find(({ id }) => (wins.includes(id) || ends.includes(id)) && !you.includes(id));
  return { prize, isOwnPrize: you.some((id) => wins.includes(id)) };
}

/** A solution as far as the first rule that it makes or breaks, or else to its end. */
export function firstStage(start: Scene, solution: readonly string[]): Stage {
  let scene = start;
  let obstacle: Named | undefined;
  let played = 0;
  while (played < solution.length && scene.status === 'playing') {
    const step = words.apply(scene, solution[played++]);
    const change = changeIn(scene, step);
    if (change) {
      const [made] = change.made;
      const cells = made ? cellsWith(step.state, made.ids) : cellsWith(scene, change.broken[0].ids);
      return { goal: changeGoal(change), cells, moves: solution.slice(0, played) };
    }
    obstacle ??= obstacleIn(scene, step.events);
    scene = step.state;
  }
  const { prize, isOwnPrize } = winIn(scene);
  return {
    goal: finishGoal({ obstacle: nounOf(obstacle), prize: nounOf(prize), isOwnPrize }),
    cells: cellsWith(start, [obstacle?.id ?? [], prize?.id ?? []].flat()),
    moves: solution.slice(0, played),
  };
}

export const method: Method<Scene> = {
  async stage(scene, { solution }) {
    return solution?.length ? { status: 'found', stage: firstStage(scene, solution) } : { status: 'unknown' };
  },
};
