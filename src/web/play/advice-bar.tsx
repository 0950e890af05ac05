import { Hand, Pause, Play, Rewind, StepForward, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { catalogue, plural } from '../i18n/catalogue.ts';
import { common, errorText } from '../i18n/common.ts';
import { formatCount } from '../i18n/format.ts';
import { inLanguage } from '../i18n/language.ts';
import { playSound, sounds } from '../sound/feedback.ts';
import { announce } from '../ui/announce.ts';
import { Button } from '../ui/button.tsx';
import { Spinner } from '../ui/states.tsx';
import { type Advice, type Assistant, DEMO_MILLISECONDS, demoMilliseconds } from './assistant.ts';
import { Status } from './layout.tsx';
import type { Outlook } from './planner.ts';
import type { GameParts } from './puzzle-parts.ts';
import { playText } from './wording.ts';

const t = catalogue({
  thinking: { en: 'Thinking…', zh: '思考中…' },
  tables: { en: 'Preparing the solver', zh: '电脑正在做准备' },
  positions: { en: (count: string) => `${count} positions`, zh: (count: string) => `已搜索 ${count} 个局面` },
  optimal: {
    en: (count: number) => `${plural(count, 'move')} to go, proved optimal`,
    zh: (count: number) => `还要 ${count} 步，不能再少了`,
  },
  found: {
    en: (count: number) => `${plural(count, 'move')} to go, perhaps fewer`,
    zh: (count: number) => `还要 ${count} 步，也许还能更少`,
  },
  inStage: {
    en: (count: number) => `${plural(count, 'move')} to go in this stage`,
    zh: (count: number) => `这一段还要 ${count} 步`,
  },
  fromAuthor: { en: 'From the author. Press Hint again for more.', zh: '这是作者的提示，再点“提示”还有更多。' },
  hidden: { en: 'The author has hidden the solution.', zh: '作者把解法藏起来了。' },
  showMove: { en: 'Show move', zh: '看走法' },
  lastMove: { en: 'Finish this move to win', zh: '走完这一步就过关' },
  playIt: { en: 'Play it', zh: '走这步' },
  winnable: { en: 'You can still win from here.', zh: '从这里仍然能过关。' },
  unsolvable: { en: 'There is no way to win from here.', zh: '从这里已经过不了关了。' },
  unknown: { en: 'The solver ran out of time here.', zh: '电脑想了好久，还是没算出来。' },
  rewind: { en: (count: number) => `Rewind ${count}`, zh: (count: number) => `退回 ${count} 步` },
  resume: { en: 'Resume', zh: '继续' },
  step: { en: 'Step', zh: '走一步' },
  speed: { en: 'Speed', zh: '速度' },
  takeOver: { en: 'Take over', zh: '我来' },
});

/** No move remains when the piece that last moved need only go on. */
export const distanceText = ({ remaining, isOptimal }: Outlook): string =>
  remaining === 0 ? t.lastMove : (isOptimal ? t.optimal : t.found)(remaining);

/** A headline and a detail. */
export function adviceText(
  advice: Advice,
  describe: (move: string) => string,
  spellGoal = (goal: string): string => goal,
): [string, string?] {
  switch (advice.kind) {
    case 'thinking': {
      const { progress } = advice;
      if (progress?.phase !== 'search') return [t.thinking, progress && t.tables];
      return [t.thinking, t.positions(formatCount(progress.positions))];
    }
    case 'nudge':
      return advice.text ? [advice.text, advice.isLast ? t.hidden : t.fromAuthor] : [t.hidden];
    case 'stage':
      return [spellGoal(inLanguage(advice.stage.goal))];
    case 'hint':
      return [describe(advice.move), advice.endsAtStage ? t.inStage(advice.remaining) : distanceText(advice)];
    case 'demo':
      return [describe(advice.move), distanceText(advice)];
    case 'winnable':
      return [t.winnable];
    case 'failed':
      return [errorText(advice.error)];
    default:
      return [t[advice.kind], advice.reason && inLanguage(advice.reason.text)];
  }
}

interface AdviceBarProps {
  readonly assistant: Assistant;
  /** What stands here while there is no advice. */
  readonly children: ComponentChildren;
  readonly game: Pick<GameParts, 'describe' | 'drawPicture' | 'spellGoal'>;
  onMove(move: string): void;
}

/** Shows and speaks the assistant's advice. */
export function AdviceBar({ assistant, children, game, onMove }: AdviceBarProps): ComponentChildren {
  const { describe, drawPicture, spellGoal } = game;
  const advice = assistant.advice.value;
  useEffect(() => {
    if (!advice || advice.kind === 'thinking' || advice.kind === 'demo') return;
    announce(
      [playText.hint, ...adviceText(advice, (move) => describe(move, true), spellGoal)].filter(Boolean).join('. '),
    );
    playSound(sounds.hint);
  }, [advice]);
  if (!advice) return children;
  const [text, detail] = adviceText(advice, describe, spellGoal);
  const rewind = 'rewind' in advice && advice.rewind;
  const picture = assistant.stage.value?.picture;
  return (
    <Status text={text} detail={detail} figure={picture && drawPicture?.(picture)}>
      {advice.kind === 'stage' && <Button onClick={() => assistant.hint()}>{t.showMove}</Button>}
      {advice.kind === 'thinking' && <Spinner />}
      {advice.kind === 'hint' && <Button onClick={() => onMove(advice.move)}>{t.playIt}</Button>}
      {rewind ? (
        <Button icon={Rewind} onClick={() => assistant.rewind(rewind)}>
          {t.rewind(rewind)}
        </Button>
      ) : null}
      {advice.kind !== 'hint' && advice.kind !== 'demo' && (
        <Button
          look="quiet"
          icon={X}
          label={advice.kind === 'thinking' ? common.cancel : common.close}
          onClick={() => assistant.dismiss()}
        />
      )}
    </Status>
  );
}

/** They stand in for the usual tools while a demo runs. */
export function DemoTools({ assistant, isPaused }: { assistant: Assistant; isPaused: boolean }): JSX.Element {
  const pace = demoMilliseconds.value;
  const faster = DEMO_MILLISECONDS[(DEMO_MILLISECONDS.indexOf(pace) + 1) % DEMO_MILLISECONDS.length];
  return (
    <>
      <Button look="tool" icon={isPaused ? Play : Pause} onClick={() => assistant.setDemoPaused(!isPaused)}>
        {isPaused ? t.resume : common.pause}
      </Button>
      <Button look="tool" repeats icon={StepForward} onClick={() => assistant.stepDemo()}>
        {t.step}
      </Button>
      <Button look="tool" repeats onClick={() => demoMilliseconds.set(faster)}>
        <b class="tool-figure">{600 / pace}×</b> {t.speed}
      </Button>
      <Button look="tool" icon={Hand} onClick={() => assistant.dismiss()}>
        {t.takeOver}
      </Button>
    </>
  );
}
