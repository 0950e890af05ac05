import { type Standing, standings, UNTRIED } from '../../core/bests.ts';
import { type PuzzleRules, startPuzzle } from '../../core/game.ts';
import { puzzleHome } from '../../core/homes.ts';
import { homeOf, latestAtEachHome, withoutRounds } from '../storage/homes.ts';
import { listSummaries } from '../storage/records.ts';
import { useStored } from '../storage/use-stored.ts';

export interface Progress extends Standing {
  /** Whether opening the puzzle carries on with a play. */
  readonly inProgress: boolean;
}

export async function loadProgress(rules: PuzzleRules): Promise<(puzzle: string) => Progress> {
  const all = await listSummaries(rules.id);
  // A newcomer's page need not read every level to learn that none has been played.
  if (!all.some(({ begun }) => begun)) return () => ({ ...UNTRIED, inProgress: false });
  const found = standings(all, rules.metrics[0]);
  const own = await withoutRounds(all);
  const open = new Set(latestAtEachHome(own).flatMap((play) => (play.outcome === 'won' ? [] : homeOf(play))));
  return (puzzle) => {
    const identity = rules.identity(startPuzzle(rules, puzzle));
    return { ...(found.get(identity) ?? UNTRIED), inProgress: open.has(puzzleHome(identity)) };
  };
}

/** Looks up how far the player has come with a puzzle. Undefined until the plays have been read. */
export const useStandings = (rules: PuzzleRules): ((puzzle: string) => Progress) | undefined =>
  useStored('records', () => loadProgress(rules), rules.id);
