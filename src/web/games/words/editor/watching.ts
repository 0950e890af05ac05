import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { startPuzzle } from '../../../../core/game.ts';
import { puzzleKey } from '../../../../core/homes.ts';
import { isTestPlay } from '../../../../core/record.ts';
import { words } from '../../../../games/words/rules.ts';
import { isAtStake, markAssisted } from '../../../coach/give-help.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import type { PuzzlePlay } from '../../../play/puzzle-play.ts';
import { Collection } from '../../../storage/collection.ts';
import { listSummaries } from '../../../storage/records.ts';
import { askToConfirm } from '../../../ui/ask.tsx';

const t = catalogue({
  title: { en: 'Watch the solution?', zh: '要看解法吗？' },
  text: {
    en: 'You have an unfinished game of this level. It would count as assisted, and earn no medal or best.',
    zh: '这一关你还有一局没玩完。看了解法，那一局就算有电脑帮忙，拿不到奖牌，也不算最佳成绩。',
  },
  action: { en: 'Watch, as help', zh: '仍要观看' },
});

/** The levels whose solution has been watched since they were last played, by the `puzzleKey` of their identity. */
const watchedLevels = new Collection('words-watched', v.literal(true));

/** Seeing a solution is help, for the level's unfinished plays and for its next one. Resolves to false if that is refused. */
export async function agreesToWatch(puzzle: string): Promise<boolean> {
  const identity = words.identity(startPuzzle(words, puzzle));
  const helped = (await listSummaries(words.id)).filter((play) => play.identity === identity && isAtStake(play));
  if (!helped.every(isTestPlay) && !(await askToConfirm(t))) return false;
  await Promise.all(helped.map(({ id }) => markAssisted(words, id)));
  await watchedLevels.put(puzzleKey(identity), true);
  return true;
}

export function useWatchedMark(play: PuzzlePlay): void {
  useEffect(() => {
    if (play.isWon.peek()) return;
    const key = puzzleKey(play.summary().identity);
    let isShown = true;
    void watchedLevels.get(key).then((isWatched) => {
      if (!isWatched || !isShown) return;
      play.markAssisted();
      void watchedLevels.remove(key);
    });
    return () => {
      isShown = false;
    };
  }, [play.record.value.id]);
}
