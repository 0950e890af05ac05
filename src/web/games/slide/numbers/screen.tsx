import type { ComponentChildren, JSX } from 'preact';
import { ClockStat } from '../../../play/clock-stat.tsx';
import { Stat } from '../../../play/layout.tsx';
import type { Place } from '../../../play/puzzle-parts.ts';
import { PuzzleScreen } from '../../../play/puzzle-screen.tsx';
import { useAssistant } from '../../../play/use-assistant.ts';
import { playText } from '../../../play/wording.ts';
import { KeySettings } from '../key-settings.tsx';
import { HINTS, PlayBoard, type SlidePlay } from '../play-board.tsx';
import { printAspect } from '../print.tsx';
import { showcase } from '../showcase.ts';
import { describeMove } from '../wording.ts';
import { Help } from './help.tsx';
import { Wooden } from './wooden.tsx';

interface ScreenProps {
  readonly play: SlidePlay;
  readonly place: Place;
  /** What there is to beat. */
  readonly mark?: ComponentChildren;
  readonly status?: ComponentChildren;
  readonly panel?: ComponentChildren;
  readonly timeText?: string;
}

/** The wooden board, with what a level and a timed board have in common. */
export function Screen({ play, place, mark, status, panel, timeText }: ScreenProps): JSX.Element {
  const assistant = useAssistant(play, HINTS);
  const { state: board, lengths } = play.history.value.now;
  const stats = (
    <>
      <Stat label={playText.moves}>{lengths.stm}</Stat>
      {mark}
      <ClockStat play={play} />
    </>
  );
  return (
    <PuzzleScreen
      play={play}
      assistant={assistant}
      place={{ ...place, back: '/numbers' }}
      layout={{ aspect: printAspect(board, false), stats, status, panel }}
      game={{
        describe: (move) => describeMove(board, move),
        wonText: timeText,
        timeText,
        showcase,
        help: <Help />,
        keySettings: <KeySettings />,
      }}
    >
      <Wooden>
        <PlayBoard play={play} arrow={assistant.suggestion.value} marks={assistant.stage.value} />
      </Wooden>
    </PuzzleScreen>
  );
}
