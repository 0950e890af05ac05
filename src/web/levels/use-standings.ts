import { type Standing, standings, UNTRIED } from '../../core/bests.ts';
import { type PuzzleRules, startPuzzle } from '../../core/game.ts';
import { listSummaries } from '../storage/records.ts';
import { useStored } from '../storage/use-stored.ts';

/** Looks up how far the player has come with a puzzle. Undefined until the plays have been read. */
export function useStandings(rules: PuzzleRules): ((puzzle: string) => Standing) | undefined {
  const found = useStored('records', async () => standings(await listSummaries(rules.id), rules.metrics[0]), rules.id);
  // A newcomer's page need not read every level to learn that none has been played.
  if (found?.size === 0) return () => UNTRIED;
  return found && ((puzzle) => found.get(rules.identity(startPuzzle(rules, puzzle))) ?? UNTRIED);
}
