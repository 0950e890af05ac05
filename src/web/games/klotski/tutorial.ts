import { survivingLine } from '../../../core/history.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import type { PuzzlePlay } from '../../play/puzzle-play.ts';
import { solve } from '../../solver/solver.ts';
import { useLoading } from '../../ui/use-loading.ts';

const t = catalogue({
  goal: { en: 'Bring Cao Cao down to the exit.', zh: '把曹操移到下方的出口。' },
  drag: { en: 'Clear his way: drag the piece along the arrow.', zh: '先给他让路：沿箭头拖动棋子。' },
  tap: { en: 'Good. You can also tap a piece, then a direction.', zh: '很好。也可以先点棋子，再点方向。' },
  counting: { en: 'One piece, however far it goes, is one move.', zh: '同一枚棋子连着走多远，都只算一步。' },
  open: { en: 'The road is open. Lead Cao Cao out!', zh: '路通了，带曹操出关！' },
});

interface Coaching {
  readonly text: string;
  readonly detail?: string;
  readonly arrow?: string;
}

/** Words and an arrow for the very first level. They follow the player, wherever the pieces are taken. */
export function useTutorial(play: PuzzlePlay, isOn: boolean): Coaching | undefined {
  const moves = isOn && !play.isWon.value ? survivingLine(play.history.value.now) : undefined;
  const answer = useLoading(moves?.join() ?? 'off', async () => {
    return moves && solve({ game: 'klotski', setup: play.record.peek(), moves, milliseconds: 2000 });
  });
  if (!moves) return undefined;
  const ahead = answer.status === 'ready' && answer.value && 'moves' in answer.value ? answer.value.moves : [];
  const [arrow] = ahead;
  if (ahead.length === 1) return { text: t.open, arrow };
  return moves.length === 0 ? { text: t.goal, detail: t.drag, arrow } : { text: t.tap, detail: t.counting, arrow };
}
