import { type Measurable, type Scale, setbacksIn, type Traits } from '../../core/difficulty.ts';
import { startPuzzle } from '../../core/game.ts';
import { trait } from './engine/lexicon.ts';
import { words } from './rules.ts';
import { PackedGame } from './solve/packed.ts';
import { QuickSearch } from './solve/quick.ts';

const YOU = trait('YOU');
const WIN = trait('WIN');
/** How far a win looks while nothing is WIN. */
const OUT_OF_SIGHT = 12;
/** A level that the search has not won by then is as narrow as any. */
const MOST_POSITIONS = 2 ** 15;

/** How far a win looks: the steps from YOU to the nearest WIN, through whatever is in the way. */
export function looksOf({ view, board }: PackedGame): number {
  const { width } = board.scene;
  const [yous, goals] = [view.subjects(YOU), view.subjects(WIN)];
  if (yous.length === 0) return Number.MAX_SAFE_INTEGER;
  const steps = (from: number, to: number): number =>
    Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width));
  return Math.min(OUT_OF_SIGHT, ...yous.flatMap((you) => goals.map((goal) => steps(you.cell, goal.cell))));
}

/** Narrowness is how many positions the solver tries, the most novel first, before one wins. */
function measure({ puzzle, solution = '' }: Measurable): Traits {
  const scenes = [startPuzzle(words, puzzle)];
  const moves = words.parseMoves(solution);
  for (const move of moves) scenes.push(words.apply(scenes[scenes.length - 1], move).state);
  const search = new QuickSearch(scenes[0]);
  while (!search.isDone && search.graph.size < MOST_POSITIONS) search.step();
  return {
    length: moves.length,
    narrowness: Math.log2(search.graph.size),
    setbacks: setbacksIn(scenes.map((scene) => (scene.status === 'won' ? 0 : looksOf(new PackedGame(scene))))),
  };
}

export const scale: Scale = { weights: [33.4, 3, 10, -99], stars: [50, 70, 85, 100], measure };
