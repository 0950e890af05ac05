import { type GenerateRequest, type Generator, startPuzzle } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import { FACINGS } from './engine/lexicon.ts';
import { type Draft, draftLevel, MAX_TANGLE } from './generator/draft.ts';
import { needsRuleChange } from './generator/sealed.ts';
import { problems } from './problems.ts';
import { words } from './rules.ts';
import type { Scene } from './scene.ts';
import { ShortestSearch } from './solver/shortest.ts';

const SIDE = { min: 7, max: 16 };
const USUAL_PAR = { min: 12, max: 24 };
// Work is counted in turns that the solver plays, so a request ends the same way on every machine.
const WORK_PER_MOVE = 3_000;
const WORK_PER_DRAFT = 1_000;
const WORK_PER_REQUEST = 12_000_000;
/** No level is mostly walking: at least one move in this many pushes something. */
const MOVES_PER_PUSH = 6;

/** Whether a solution goes the way that the draft intends, with no shortcut round its idea. */
function followsIdea(scene: Scene, inputs: readonly number[], { breaks, spells }: Draft): boolean {
  const [toBreak, toSpell] = [new Set(breaks), new Set(spells)];
  let pushes = 0;
  let state = scene;
  for (const input of inputs) {
    const step = words.apply(state, FACINGS[input] ?? 'W');
    if (step.events.some((event) => event.type === 'moved' && event.name !== 'cat')) pushes++;
    for (const event of step.events) {
      if (event.type !== 'rulesChanged') continue;
      for (const sentence of event.removed) toBreak.delete(sentence.words.join(' '));
      for (const sentence of event.added) toSpell.delete(sentence.words.join(' '));
    }
    state = step.state;
  }
  return state.status === 'won' && toBreak.size + toSpell.size === 0 && pushes * MOVES_PER_PUSH >= inputs.length;
}

function sizeFor(random: Random, size: GenerateRequest['size']): NonNullable<GenerateRequest['size']> {
  if (!size) return { width: 9 + random.below(3), height: 7 + random.below(2) };
  const fits = (side: number): boolean => Number.isInteger(side) && side >= SIDE.min && side <= SIDE.max;
  if (!fits(size.width) || !fits(size.height)) throw problems.badSize(SIDE);
  return size;
}

/** Drafts levels until the solver proves one a par in range. Drafts that are too easy or too hard steer the next. */
export const generate: Generator = async ({ seed, size, par = USUAL_PAR }) => {
  const random = Random.fromSeed(`words/${seed}`);
  let tangle = Math.max(0, Math.min(MAX_TANGLE, (par.min - 6) >> 2));
  for (let work = 0; work < WORK_PER_REQUEST && par.max >= Math.max(par.min, 1); work += WORK_PER_DRAFT) {
    const draft = draftLevel(random, sizeFor(random, size), tangle);
    if (!draft) continue;
    const scene = startPuzzle(words, draft.puzzle);
    if (!needsRuleChange(scene)) continue;

    const search = new ShortestSearch(scene);
    const { graph } = search;
    const allowance = WORK_PER_MOVE * Math.min(par.max, 40);
    while (!search.isDone && search.lowerBound <= par.max && graph.work < allowance) search.step();
    work += graph.work;
    const solution = search.isDone ? graph.solution() : undefined;
    if (solution && solution.length < par.min) tangle = Math.min(MAX_TANGLE, tangle + 1);
    else if (!solution || solution.length > par.max) tangle = Math.max(0, tangle - 1);
    else if (followsIdea(scene, solution, draft)) return { puzzle: draft.puzzle, par: solution.length };
  }
  throw problems.parOutOfReach(par);
};
