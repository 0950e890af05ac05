import { LifeBuoy, MessageCircleQuestion, PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { attempt, Problem } from '../../../core/problem.ts';
import type { WordsEvent } from '../../../games/words/events.ts';
import type { Level } from '../../../games/words/levels/index.ts';
import { parseMoves } from '../../../games/words/notation.ts';
import { words } from '../../../games/words/rules.ts';
import type { Scene } from '../../../games/words/scene.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { inLanguage } from '../../i18n/language.ts';
import { ClockStat } from '../../play/clock-stat.tsx';
import { Stat } from '../../play/layout.tsx';
import type { Plan } from '../../play/plan.ts';
import type { PuzzlePlay } from '../../play/puzzle-play.ts';
import { PuzzleScreen } from '../../play/puzzle-screen.tsx';
import { suggestedMove, useAssistant } from '../../play/use-assistant.ts';
import type { NextStep } from '../../play/win-dialog.tsx';
import { playText } from '../../play/wording.ts';
import { useAnswer } from '../../solver/use-answer.ts';
import { announce } from '../../ui/announce.ts';
import { Choice } from '../../ui/controls.tsx';
import { useListener } from '../../ui/use-listener.ts';
import { aspectOf, useFollowed } from './board.tsx';
import { editCopy } from './editor/drafts.ts';
import { spell, tileLanguageSetting } from './glossary.ts';
import { Help } from './help.tsx';
import { meaningOf } from './meanings.ts';
import { Pad } from './pad.tsx';
import { PlayBoard } from './play-board.tsx';
import { type Note, PlayStatus } from './play-status.tsx';
import { RulesDialog, RulesPanel } from './rules-panel.tsx';
import { traitsOf } from './traits.ts';
import { needsAllRoom, useCamera } from './use-camera.ts';
import { useFeedback } from './use-feedback.ts';
import { describeMove, t as wording } from './wording.ts';
import { ZoomButton } from './zoom-button.tsx';
import './play.css';

const t = catalogue({
  stuck: { en: 'Am I stuck?', zh: '我卡死了吗？' },
  nudge: { en: 'Give me a nudge', zh: '给点思路' },
  tiles: { en: 'Word tiles', zh: '字块语言' },
  asApp: { en: 'Auto', zh: '自动' },
});

/** A held key walks at this pace, whatever the keyboard's own. */
const HELD_MILLISECONDS = 120;

/** Where a play sits among others. */
export interface Surroundings {
  readonly level?: Level;
  readonly subtitle?: string;
  readonly back?: string;
  readonly next?: NextStep;
}

function guideOf(start: Scene, level: Level | undefined): Plan | undefined {
  const steps = attempt(() => parseMoves(level?.solution ?? start.headers.solution ?? ''));
  if (steps instanceof Problem || steps.length === 0) return undefined;
  return { steps, optimalFrom: level?.isOptimal ? 0 : undefined };
}

export function PlayScreen(props: Surroundings & { play: PuzzlePlay<Scene, WordsEvent> }): JSX.Element {
  const { play, level, subtitle, back, next } = props;
  const { start, now } = play.history.value;
  const scene = now.state;
  const guide = useMemo(() => guideOf(start.state, level), [start, level]);
  const assistant = useAssistant(play, { guide, algorithm: 'quick', milliseconds: 4000 });
  const solved = useAnswer(words, level ? undefined : play.record.value.puzzle, 2000);
  const answer = solved.status === 'ready' ? solved.value : undefined;
  const par = level?.par ?? (answer?.status === 'optimal' ? answer.length : undefined);
  const [note, setNote] = useState<Note>();
  const [showsRules, setShowsRules] = useState(false);
  const [isClose, setClose] = useState(true);
  const focus = useFollowed(scene);
  const camera = useCamera(scene, isClose ? focus : undefined);
  const movedAt = useRef(0);
  const [arrow, isLocked] = [suggestedMove(assistant), play.isWon.value];

  useFeedback(play);
  useListener(play.turns, () => setNote((shown) => (shown && 'nudge' in shown ? shown : undefined)));

  function move(input: string, held: boolean): void {
    // A held key must not pile up idle turns to undo once the player is gone.
    if (held && (performance.now() - movedAt.current < HELD_MILLISECONDS || !traitsOf(play.state.peek()).hasYou))
      return;
    movedAt.current = performance.now();
    play.move(input);
  }

  function show(wanted: Note | undefined): void {
    if (wanted) {
      assistant.dismiss();
      announce('word' in wanted ? `${spell(wanted.word)}: ${meaningOf(wanted.word)}` : inLanguage(wanted.nudge));
    }
    setNote(wanted);
  }
  const explain = (word: string | undefined): void => show(word ? { word } : undefined);

  return (
    <>
      <PuzzleScreen
        {...{ play, assistant, par, back, next }}
        title={start.state.headers.title}
        subtitle={subtitle ?? start.state.headers.author}
        parIsProved={level?.isOptimal}
        aspect={aspectOf(scene)}
        fills={needsAllRoom(scene)}
        describe={describeMove}
        actions={camera.isTooLarge && <ZoomButton isClose={{ value: isClose, set: setClose }} />}
        stats={
          <>
            <Stat label={playText.moves}>{now.lengths.moves}</Stat>
            <Stat label={common.par}>{par ?? '–'}</Stat>
            <ClockStat play={play} />
          </>
        }
        status={<PlayStatus {...{ play, note, answer }} onClose={() => setNote(undefined)} />}
        panel={
          <div class="w-controls">
            <RulesPanel scene={scene} onWord={explain} />
            <Pad suggested={arrow} isLocked={isLocked} onMove={move} onRules={() => setShowsRules(true)} />
          </div>
        }
        help={<Help />}
        menuItems={[
          !isLocked && level && { icon: MessageCircleQuestion, label: t.nudge, run: () => show(level) },
          !isLocked && { icon: LifeBuoy, label: t.stuck, run: () => assistant.assess() },
          { icon: PencilRuler, label: wording.edit, run: () => editCopy(play.record.value.puzzle) },
        ]}
        menuSettings={
          <Choice
            label={t.tiles}
            options={[
              ['app', t.asApp],
              ['en', 'English'],
              ['zh', '中文'],
            ]}
            bound={tileLanguageSetting}
          />
        }
      >
        <PlayBoard {...{ scene, camera, focus, arrow, isLocked }} onMove={move} onWord={explain} />
      </PuzzleScreen>
      {showsRules && <RulesDialog scene={scene} onClose={() => setShowsRules(false)} />}
    </>
  );
}
