import { ClipboardPaste, ListOrdered, Shuffle, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayRecord } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import { isNewBest, type Leg, standingOf, totalsOf } from '../../../../games/slide/speed/attempts.ts';
import { DNF } from '../../../../games/slide/speed/averages.ts';
import { legsOf, parseEvent } from '../../../../games/slide/speed/events.ts';
import { rowSplits } from '../../../../games/slide/speed/splits.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { navigate } from '../../../platform/address.ts';
import { ClockStat } from '../../../play/clock-stat.tsx';
import { dealAnother } from '../../../play/deal-another.ts';
import { actionOf, keyBindings } from '../../../play/key-bindings.ts';
import { Stat } from '../../../play/layout.tsx';
import { PuzzleScreen } from '../../../play/puzzle-screen.tsx';
import { useAssistant } from '../../../play/use-assistant.ts';
import { announce } from '../../../ui/announce.ts';
import { Button } from '../../../ui/button.tsx';
import { keyName } from '../../../ui/key-names.ts';
import { useKeys } from '../../../ui/keys.ts';
import { toastError } from '../../../ui/toast.ts';
import { useListener } from '../../../ui/use-listener.ts';
import { Help } from '../help.tsx';
import { KeySettings } from '../key-settings.tsx';
import { HINTS, PlayBoard, type SlidePlay } from '../play-board.tsx';
import { printAspect } from '../print.tsx';
import { ShareFields } from '../share-fields.tsx';
import { showcase } from '../showcase.ts';
import { useIncoming } from '../use-incoming.ts';
import { describeMove, slideText } from '../wording.ts';
import { openPasted } from './open-pasted.ts';
import { PasteDialog } from './paste-dialog.tsx';
import { Averages, ResultsDialog } from './results.tsx';
import { speedSettings } from './settings.ts';
import { SetupDialog } from './setup-dialog.tsx';
import { speedPath } from './source.ts';
import { useAttempts } from './use-attempts.ts';
import { eventTitle, formatTime, speedText, tilesPerSecond } from './wording.ts';
import './speed.css';

const t = catalogue({
  leg: {
    en: (leg: number, all: number) => `Board ${leg} of ${all}`,
    zh: (leg: number, all: number) => `第 ${leg} 盘，共 ${all} 盘`,
  },
  practice: { en: 'Not in your averages', zh: '不计入平均成绩' },
  dnf: { en: 'Counts as a DNF', zh: '记为 DNF' },
  spoiled: { en: 'After help, a move makes this a DNF.', zh: '已用辅助，再走就记为 DNF。' },
  ready: { en: 'The clock starts with your first move.', zh: '走出第一步就开始计时。' },
  newBest: { en: 'A new best!', zh: '新纪录！' },
  rows: { en: 'Rows', zh: '分行用时' },
  boards: { en: 'Boards', zh: '各盘用时' },
});

type Overlay = 'setUp' | 'results' | 'paste';

function Splits({ record, legs }: { record: PlayRecord; legs: readonly Summary[] }): JSX.Element {
  const byBoard = legs.length > 1;
  const splits = byBoard ? legs.map(({ milliseconds }) => milliseconds) : rowSplits(record);
  return (
    <>
      <b>{byBoard ? t.boards : t.rows}</b> {splits.map(formatTime).join(' · ')}
    </>
  );
}

/** The screen of any play whose options name an event, whichever source dealt it. */
export function SpeedScreen({ play, leg }: { play: SlidePlay; leg: Leg }): JSX.Element {
  const assistant = useAssistant(play, HINTS);
  const { attempts, legs, isOver } = useAttempts(play, leg);
  const [overlay, setOverlay] = useState<Overlay>();
  const close = (): void => setOverlay(undefined);
  const [record, board, event] = [play.record.value, play.state.value, parseEvent(leg.speed)];
  const [boards, totals] = [legsOf(event).length, totalsOf(legs)];
  const earlier = totalsOf(legs.slice(0, -1)).milliseconds;
  const scrambleKey = keyBindings.value.act.find(Boolean);
  const isUnderWay = legs[0].begun && !isOver;

  function scramble(): void {
    if (play.session.source.puzzle) navigate(speedPath(event));
    else dealAnother(play);
  }
  useKeys((key) => {
    // Giving up is a DNF, so it takes the key that the button shows, and not a stray press of the other.
    if (actionOf(key) !== 'act' || (isUnderWay && key.code !== scrambleKey)) return false;
    // Firefox would still click a focused button when Space is released.
    if (key.target instanceof HTMLButtonElement) key.target.blur();
    if (!key.repeat) scramble();
    return true;
  });
  useIncoming({ onPuzzle: (puzzle) => openPasted(play, assistant, puzzle).catch(toastError) });

  const standing = standingOf(legs, record.logs[0]);
  const notice = standing === 'practice' ? t.practice : standing === 'dnf' && t.dnf;
  const subtitle = [boards > 1 && t.leg(leg.leg + 1, boards), notice].filter(Boolean).join(' · ');
  const resultFor = (milliseconds: number): string => formatTime(standing === 'dnf' ? DNF : milliseconds);
  const result = resultFor(totals.milliseconds);
  useListener(play.won, ({ milliseconds }) => announce(resultFor(earlier + milliseconds)));
  return (
    <>
      <PuzzleScreen
        play={play}
        assistant={assistant}
        place={{
          title: inLanguage(eventTitle(event)),
          subtitle,
          next: { label: slideText.newScramble, run: scramble },
        }}
        layout={{
          aspect: printAspect(board, false),
          actions: (
            <>
              <Button look="quiet" icon={ListOrdered} label={speedText.results} onClick={() => setOverlay('results')} />
              <Button
                look="quiet"
                icon={SlidersHorizontal}
                label={speedText.setUp}
                onClick={() => setOverlay('setUp')}
              />
            </>
          ),
          stats: (
            <>
              <ClockStat play={play} decimals={3} earlier={earlier} />
              <Stat label="STM">{totals.stm}</Stat>
              <Stat label="MTM">{totals.mtm}</Stat>
              <Stat label="TPS">{tilesPerSecond(totals)}</Stat>
            </>
          ),
          status: (
            <Button icon={Shuffle} onClick={scramble}>
              {slideText.newScramble}{' '}
              {scrambleKey && (
                <span class="s-shortcut" aria-hidden="true">
                  <kbd>{keyName(scrambleKey)}</kbd>
                </span>
              )}
            </Button>
          ),
          panel: (
            <>
              {/* Its room is kept while a solve is under way, so that the board never jumps. */}
              <p class="s-splits">
                {isOver && <Splits record={record} legs={legs} />}
                {!legs[0].begun && (standing === 'spoiled' ? t.spoiled : t.ready)}
              </p>
              <Averages attempts={attempts} />
            </>
          ),
        }}
        game={{
          describe: (move) => describeMove(board, move),
          wonText: isNewBest(attempts, record.id) ? t.newBest : result,
          winDelay: null,
          help: <Help />,
          showcase,
          menuItems: [{ icon: ClipboardPaste, label: speedText.notation, run: () => setOverlay('paste') }],
          keySettings: <KeySettings />,
          shareForms: <ShareFields play={play} />,
        }}
      >
        <PlayBoard
          play={play}
          scale={speedSettings.scale.value / 100}
          colouring={speedSettings.colouring.value}
          control={speedSettings.control.value}
          isInstant={!speedSettings.animation.value}
          arrow={assistant.suggestion.value}
          marks={assistant.stage.value}
        />
      </PuzzleScreen>
      {overlay === 'setUp' && <SetupDialog current={event} onClose={close} />}
      {overlay === 'results' && <ResultsDialog attempts={attempts} onClose={close} />}
      {overlay === 'paste' && (
        <PasteDialog puzzle={record.puzzle} onOpen={(puzzle) => openPasted(play, assistant, puzzle)} onClose={close} />
      )}
    </>
  );
}
