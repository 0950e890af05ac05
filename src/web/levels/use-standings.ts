import { MEDALS, type Medal, medalFor, type Standing, standings, UNTRIED } from '../../core/bests.ts';
import { type PuzzleRules, startPuzzle } from '../../core/game.ts';
import { puzzleHome } from '../../core/homes.ts';
import { suitedLevel } from '../../core/ladder.ts';
import { earlierLayoutOf, parOf } from '../../core/layouts.ts';
import { isTestPlay } from '../../core/record.ts';
import type { Summary } from '../../core/replay.ts';
import { homeOf, latestAtEachHome, withoutRounds } from '../storage/homes.ts';
import { listSummaries } from '../storage/records.ts';
import { useStored } from '../storage/use-stored.ts';
import type { BuiltInLevels, Level } from './level-source.ts';

export interface Progress extends Standing {
  /** Whether opening the puzzle carries on with a play. */
  readonly inProgress: boolean;
  /** The best that was won on a board which the level no longer has. */
  readonly earlierMedal?: Medal;
}

type StandingOf = (puzzle: string) => Progress;

async function progressIn(rules: PuzzleRules, all: readonly Summary[]): Promise<StandingOf> {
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

export const loadProgress = async (rules: PuzzleRules): Promise<StandingOf> =>
  progressIn(rules, await listSummaries(rules.id));

/** Looks up how far the player has come with a puzzle. Undefined until the plays have been read. */
export const useStandings = (rules: PuzzleRules): StandingOf | undefined =>
  useStored('records', () => loadProgress(rules), rules.id);

interface Climb<Built> {
  readonly plays: readonly Summary[];
  standingOf(level: Built): Progress;
  readonly suited?: Built;
}

export async function loadClimb<Built extends Level>(ladder: BuiltInLevels<Built>): Promise<Climb<Built>> {
  const plays = await listSummaries(ladder.rules.id);
  const [onPuzzle, own] = await Promise.all([progressIn(ladder.rules, plays), withoutRounds(plays)]);
  function standingOf(level: Built): Progress {
    const present = onPuzzle(level.puzzle);
    if (!level.earlier) return present;
    const wins = plays.filter((play) => play.outcome === 'won' && !isTestPlay(play) && earlierLayoutOf(level, play));
    const medals = wins.map((win) => !win.assisted && medalFor(win.totals[ladder.metric], parOf(level, win)));
    return {
      best: present.best,
      completed: present.completed || wins.length > 0,
      inProgress: present.inProgress || !!ladder.leftOnEarlier(level, own),
      earlierMedal: MEDALS.find((medal) => medals.includes(medal)),
    };
  }
  return { plays, standingOf, suited: suitedLevel(ladder, plays) };
}

/** The same for a game's own levels, with the one that suits the player next. */
export const useClimb = <Built extends Level>(ladder: BuiltInLevels<Built>): Climb<Built> | undefined =>
  useStored('records', () => loadClimb(ladder), ladder.rules.id);
