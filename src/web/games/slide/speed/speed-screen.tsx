import { ChartSpline, ClipboardPaste, Eye, Flag, ListOrdered, Shuffle, SlidersHorizontal, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Summary } from '../../../../core/replay.ts';
import { isNewBest, isTimed, type Leg, MAIN_SESSION, totalsOf } from '../../../../games/slide/speed/attempts.ts';
import { DNF } from '../../../../games/slide/speed/averages.ts';
import { legsOf, parseEvent } from '../../../../games/slide/speed/events.ts';
import { inSession, sittingsOf } from '../../../../games/slide/speed/sessions.ts';
import type { Puzzle } from '../../../../input/entry.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { navigate } from '../../../platform/address.ts';
import { reviewPath } from '../../../platform/play-paths.ts';
import { ClockStat } from '../../../play/clock-stat.tsx';
import { dealAnother } from '../../../play/deal-another.ts';
import { useStake } from '../../../play/interruptions.ts';
import { Stat } from '../../../play/layout.tsx';
import { PuzzleScreen } from '../../../play/puzzle-screen.tsx';
import { useAssistant } from '../../../play/use-assistant.ts';
import { playText } from '../../../play/wording.ts';
import { announce } from '../../../ui/announce.ts';
import { Button } from '../../../ui/button.tsx';
import { keyName } from '../../../ui/key-names.ts';
import { toastError } from '../../../ui/toast.ts';
import { useListener } from '../../../ui/use-listener.ts';
import { SpeedHelp } from '../help.tsx';
import { KeySettings } from '../key-settings.tsx';
import { HINTS, PlayBoard, type SlidePlay } from '../play-board.tsx';
import { printAspect } from '../print.tsx';
import { ShareFields } from '../share-fields.tsx';
import { showcase } from '../showcase.ts';
import { useIncoming } from '../use-incoming.ts';
import { describeMove, slideText } from '../wording.ts';
import { Averages } from './averages.tsx';
import { blindfoldOf } from './blindfold.ts';
import { openPasted } from './open-pasted.ts';
import { PasteDialog } from './paste-dialog.tsx';
import { ResultsDialog } from './results.tsx';
import { RANKED_SESSION, useSessions } from './sessions.ts';
import { speedSettings } from './settings.ts';
import { SetupDialog } from './setup-dialog.tsx';
import { SolveLine } from './solve-line.tsx';
import { speedPath } from './source.ts';
import { useAttempts } from './use-attempts.ts';
import { useGrids } from './use-grids.ts';
import { useLabels } from './use-labels.ts';
import { mainKey, useSpeedKeys } from './use-speed-keys.ts';
import { eventTitle, formatResult, speedText, tilesPerSecond } from './wording.ts';
import './speed.css';

const t = catalogue({
  leg: {
    en: (leg: number, all: number) => `Board ${leg} of ${all}`,
    zh: (leg: number, all: number) => `第 ${leg} 盘，共 ${all} 盘`,
  },
  practice: { en: 'Not in your averages', zh: '不计入平均成绩' },
  dnf: { en: 'Counts as a DNF', zh: '记为 DNF' },
  spoiled: { en: 'After help or a pause, a move makes this a DNF.', zh: '已用辅助或暂停过，再走就记为 DNF。' },
  ready: { en: 'The clock starts with your first move.', zh: '走出第一步就开始计时。' },
  hover: { en: 'Hold Ctrl or a mouse button to cross the board.', zh: '按住 Ctrl 或鼠标键，划过棋盘不会走子。' },
  fewest: { en: 'Only your last line counts: undo as you like.', zh: '只算最后的走法，可以随意撤销。' },
  covered: { en: 'The clock starts when you look.', zh: '一看盘面就开始计时。' },
  memorising: { en: 'Your first move hides the numbers.', zh: '走出第一步，数字就会隐藏。' },
  look: { en: 'Look', zh: '开始记忆' },
  giveUp: { en: 'Give up', zh: '放弃' },
  newBest: { en: 'A new best!', zh: '新纪录！' },
});

type Overlay = 'setUp' | 'results' | 'paste';

/** The screen of any play whose options name an event, whichever source dealt it. */
export function SpeedScreen({ play, leg }: { play: SlidePlay; leg: Leg }): JSX.Element {
  const assistant = useAssistant(play, HINTS);
  const { attempts, legs, isOver, standing: ownStanding } = useAttempts(play, leg);
  const sessions = useSessions();
  const [overlay, setOverlay] = useState<Overlay>();
  const close = (): void => setOverlay(undefined);
  const [record, board, event] = [play.record.value, play.state.value, parseEvent(leg.speed)];
  const [boards, totals, earlier] = [legsOf(event).length, totalsOf(legs), totalsOf(legs.slice(0, -1)).milliseconds];
  const { ranking, puzzle: onlyPuzzle } = play.session.source;
  const { current, clearings } = sessions;
  const [own, counting] = useMemo(
    () => (clearings ? [inSession(attempts, current.id, clearings), sittingsOf(attempts, clearings).flat()] : [[], []]),
    [attempts, current.id, clearings],
  );
  const onInput = useLabels(play, ranking ? RANKED_SESSION : current.id);
  const [colouring, control] = [speedSettings.colouring.value, speedSettings.control.value];
  const grids = useGrids(play, colouring === 'grids');
  const blindfold = event.kind === 'blind' ? blindfoldOf(play) : 'lifted';

  const scramble = (): void => (onlyPuzzle ? navigate(speedPath(event)) : dealAnother(play));
  function giveUp(): void {
    // After a crash the clock is stopped already, and would log no pause.
    play.clock.start();
    play.pause();
  }
  const another = { icon: Shuffle, label: slideText.newScramble, run: scramble };
  const main = {
    covered: { icon: Eye, label: t.look, run: () => play.clock.start() },
    memorising: another,
    blind: { icon: Flag, label: t.giveUp, run: giveUp },
    lifted: another,
  }[blindfold];
  // The server counts a ranked run from its deal.
  const isUnderWay = (legs[0].begun || play.session.rankedStart !== undefined) && !isOver;
  const shortcut = mainKey();
  useSpeedKeys({ event: ranking ? undefined : event, isUnderWay, act: main.run });
  const paste = (puzzle: Puzzle): Promise<void> => openPasted(play, assistant, puzzle);
  useIncoming({ onPuzzle: (puzzle) => ranking || paste(puzzle).catch(toastError) });

  // The referee says how a ranked run stands.
  const standing = ranking ? 'clean' : ownStanding;
  // Held while its result is on show too, so that a parent's limit falls between two scrambles.
  useStake(!ranking && standing === 'clean' && legs[0].begun && isTimed(legs[0]) ? leg.run : undefined);
  const subtitle = [
    boards > 1 && t.leg(leg.leg + 1, boards),
    standing === 'practice' ? t.practice : standing === 'dnf' && t.dnf,
    !ranking && current.id !== MAIN_SESSION && current.name,
  ];
  function resultOf({ milliseconds, totals: { stm } }: Summary): string {
    if (standing === 'dnf') return formatResult(event, DNF);
    return event.kind === 'fewest' ? playText.moveCount(stm) : formatResult(event, earlier + milliseconds);
  }
  useListener(play.won, (solved) => announce(resultOf(solved)));
  const result = resultOf(legs[legs.length - 1]);
  // A review is of one board, and a relay's last is its 2x2.
  const slowest = legs.reduce((one, other) => (other.milliseconds > one.milliseconds ? other : one));

  function tip(): string {
    if (standing === 'spoiled') return t.spoiled;
    if (blindfold === 'covered' || blindfold === 'memorising') return t[blindfold];
    return event.kind === 'fewest' ? t.fewest : control === 'hover' ? t.hover : t.ready;
  }

  return (
    <>
      <PuzzleScreen
        play={play}
        assistant={assistant}
        place={{ title: inLanguage(eventTitle(event)), subtitle: subtitle.filter(Boolean).join(' · '), next: another }}
        layout={{
          aspect: printAspect(board, false),
          actions: (
            <>
              {isOver && <Button look="quiet" icon={ChartSpline} label={playText.review} to={reviewPath(slowest.id)} />}
              {ranking ? (
                <Button look="quiet" icon={Trophy} label={common.leaderboards} to={ranking.boardPath} />
              ) : (
                <Button
                  look="quiet"
                  icon={ListOrdered}
                  label={speedText.results}
                  onClick={() => setOverlay('results')}
                />
              )}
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
              {event.kind !== 'fewest' && <ClockStat play={play} decimals={3} earlier={earlier} />}
              <Stat label="STM">{totals.stm}</Stat>
              <Stat label="MTM">{totals.mtm}</Stat>
              {event.kind !== 'fewest' && <Stat label="TPS">{tilesPerSecond(totals)}</Stat>}
            </>
          ),
          status: (
            <Button icon={main.icon} onClick={main.run}>
              {main.label}{' '}
              {shortcut && (
                <span class="s-shortcut" aria-hidden="true">
                  <kbd>{keyName(shortcut)}</kbd>
                </span>
              )}
            </Button>
          ),
          panel: ranking ? (
            <div class="s-ranked">{ranking.strip()}</div>
          ) : (
            <>
              {/* Its room is kept while a solve is under way, so that the board never jumps. */}
              <p class="s-splits">
                {isOver && <SolveLine event={event} record={record} legs={legs} />}
                {!legs[0].begun && tip()}
              </p>
              <Averages event={event} attempts={own} />
            </>
          ),
        }}
        game={{
          describe: (move) => describeMove(board, move),
          wonText: !ranking && isNewBest(counting, record.id) ? t.newBest : result,
          timeText: event.kind === 'fewest' ? undefined : result,
          winDelay: null,
          help: <SpeedHelp />,
          menuItems: [!ranking && { icon: ClipboardPaste, label: speedText.notation, run: () => setOverlay('paste') }],
          showcase,
          keySettings: <KeySettings />,
          shareForms: <ShareFields play={play} />,
        }}
      >
        <PlayBoard
          play={play}
          scale={speedSettings.scale.value / 100}
          colouring={colouring === 'grids' ? grids : colouring}
          control={control}
          isInstant={!speedSettings.animation.value}
          isBlank={blindfold === 'covered' || blindfold === 'blind'}
          isLocked={blindfold === 'covered'}
          arrow={assistant.suggestion.value}
          marks={assistant.stage.value}
          onInput={onInput}
        />
      </PuzzleScreen>
      {overlay === 'setUp' && <SetupDialog current={ranking ? undefined : event} onClose={close} />}
      {overlay === 'results' && <ResultsDialog event={event} attempts={attempts} sessions={sessions} onClose={close} />}
      {overlay === 'paste' && <PasteDialog puzzle={record.puzzle} onOpen={paste} onClose={close} />}
    </>
  );
}
