import { type GenerateRequest, type Generator, startPuzzle } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import { MOVES } from './engine/lexicon.ts';
import { type Draft, draftLevel } from './generator/draft.ts';
import { pickTheme } from './generator/ideas.ts';
import { needsRuleChange } from './generator/sealed.ts';
import { problems } from './problems.ts';
import { words } from './rules.ts';
import type { Scene } from './scene.ts';
import { ShortestSearch } from './solve/shortest.ts';

const SIDE = { min: 7, max: 16 };
const PAR = { min: 4, max: 60 };
const USUAL_PAR = { min: 12, max: 24 };
// Work is counted in turns that the solver plays, so a request ends the same way on every machine.
const WORK_PER_DRAFT = 1_000;
const WORK_PER_PROOF = 15_000;
/** An idea gets several drafts, or those that are easiest to lay out would crowd out the rest. */
const WORK_PER_THEME = 25_000;
const WORK_PER_REQUEST = 3_000_000;
/** About how many of a solution's moves go into walking to the words and on to the goal. */
const WALKING = 10;
/** An idea that is steered this far below nothing cannot be made short enough. */
const HOPELESS = -7;
/** No level is mostly walking: at least one move in this many pushes something. */
const MOVES_PER_PUSH = 6;

/** Whether a solution goes the way that the draft intends, with no shortcut round its idea. */
function followsIdea(scene: Scene, inputs: readonly number[], { breaks, spells }: Draft): boolean {
  const [toBreak, toSpell] = [new Set(breaks), new Set(spells)];
  let pushes = 0;
  let state = scene;
  for (const input of inputs) {
    const step = words.apply(state, MOVES[input]);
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

/** The shortest solution, if it takes little work to prove and has at most `limit` moves. */
function prove(scene: Scene, limit: number): { solution?: number[]; work: number; lowerBound: number } {
  const search = new ShortestSearch(scene);
  const { graph } = search;
  while (!search.isDone && search.lowerBound <= limit && graph.work < WORK_PER_PROOF) search.step();
  const solution = search.isDone ? graph.solution() : undefined;
  return { solution, work: graph.work, lowerBound: solution?.length ?? search.lowerBound };
}

/** Drafts levels until the solver proves one a par in range. Drafts that are too short or too long steer the next. */
export const generate: Generator = async ({ seed, size, par = USUAL_PAR }) => {
  const random = Random.fromSeed(`words/${seed}`);
  const [least, most] = [Math.max(par.min, PAR.min), Math.min(par.max, PAR.max)];
  for (let work = 0; work < WORK_PER_REQUEST && least <= most; ) {
    const theme = pickTheme(random);
    let moves = least + random.below(Math.min(most - least, WALKING) + 1) - WALKING;
    for (const end = work + WORK_PER_THEME; work < end && moves > HOPELESS; work += WORK_PER_DRAFT) {
      const draft = draftLevel(random, sizeFor(random, size), theme, Math.max(1, moves));
      if (!draft) continue;
      const scene = startPuzzle(words, draft.puzzle);
      if (!needsRuleChange(scene)) continue;
      const { solution, lowerBound, work: spent } = prove(scene, most);
      work += spent;
      if (lowerBound > most) moves -= 2;
      else if (solution && solution.length < least) moves += 2;
      else if (solution && followsIdea(scene, solution, draft)) return { puzzle: draft.puzzle, par: solution.length };
    }
  }
  throw problems.parOutOfReach(par);
};
