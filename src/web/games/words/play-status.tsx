import { Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Moment } from '../../../core/history.ts';
import type { Bilingual } from '../../../core/language.ts';
import type { Answer } from '../../../core/solver.ts';
import type { WordsEvent } from '../../../games/words/events.ts';
import type { Scene } from '../../../games/words/scene.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { inLanguage } from '../../i18n/language.ts';
import { Status } from '../../play/layout.tsx';
import type { PuzzlePlay } from '../../play/puzzle-play.ts';
import { Button } from '../../ui/button.tsx';
import { Explanation } from './rules-panel.tsx';
import { traitsOf } from './traits.ts';
import { wordsText } from './wording.ts';

const t = catalogue({
  tip: {
    en: 'Swipe, or use the arrows. Tap a word to see what it means.',
    zh: '滑动或按方向键来走；点字块可看解释。',
  },
  overview: { en: 'Tap any part to look closer.', zh: '点任意位置可放大查看。' },
  noYouDetail: { en: 'Go back, or wait and see.', zh: '可以退回去，也可以等等看。' },
  notYet: { en: 'Nothing is YOU yet.', zh: '还没有东西是“你”。' },
  notYetDetail: { en: 'Wait, and see what happens.', zh: '点沙漏等一等，看看会发生什么。' },
  goBack: { en: 'Go back', zh: '退回' },
  unsolvable: { en: 'The solver has proved that this level cannot be won.', zh: '电脑算过了：这一关怎么走都过不了。' },
});

/** Something that the player asked to read. */
export type Note = { readonly word: string } | { readonly nudge: Bilingual };

interface PlayStatusProps {
  readonly play: PuzzlePlay<Scene, WordsEvent>;
  readonly note?: Note;
  /** What the solver says of the level's start. */
  readonly answer?: Answer;
  /** Whether a large level is shown whole, too small to read. */
  readonly isOverview: boolean;
  onClose(): void;
}

const isDeadEnd = (scene: Scene): boolean =>
  scene.status === 'playing' ? !traitsOf(scene).hasYou : scene.status !== 'won';

function wasEverPlayable(now: Moment<Scene>): boolean {
  let moment: Moment<Scene> | undefined = now;
  while (moment && isDeadEnd(moment.state)) moment = moment.before;
  return moment !== undefined;
}

function endOf({ status, cells }: Scene): string | undefined {
  if (status === 'tooComplex') return wordsText.tooComplex;
  if (status === 'ended') return wordsText.levelEnded;
  return cells.some((stack) => stack?.length) ? undefined : wordsText.levelDestroyed;
}

export function PlayStatus({ play, note, answer, isOverview, onClose }: PlayStatusProps): JSX.Element | null {
  const { now } = play.history.value;
  const { state, move } = now;

  function goBack(): void {
    while (play.canRestart.peek() && isDeadEnd(play.state.peek())) play.undo();
  }

  if (note && 'word' in note)
    return <Explanation word={note.word} vocabulary={state.version.vocabulary} onClose={onClose} />;
  if (isDeadEnd(state)) {
    const end = endOf(state);
    if (!end && !wasEverPlayable(now)) return <Status text={t.notYet} detail={t.notYetDetail} />;
    return (
      <Status text={end ?? wordsText.noYou} detail={!end && move && t.noYouDetail}>
        {move && (
          <Button icon={Undo2} onClick={goBack}>
            {t.goBack}
          </Button>
        )}
      </Status>
    );
  }
  if (note) {
    return (
      <Status text={inLanguage(note.nudge)}>
        <Button look="quiet" icon={X} label={common.close} onClick={onClose} />
      </Status>
    );
  }
  if (isOverview) return <Status quiet text={t.overview} />;
  if (answer?.status === 'unsolvable') return <Status text={t.unsolvable} />;
  return move === undefined ? <Status quiet text={t.tip} /> : null;
}
