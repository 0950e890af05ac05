import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { inLanguage } from '../../i18n/language.ts';
import { ClockStat } from '../../play/clock-stat.tsx';
import { Stat } from '../../play/layout.tsx';
import { PuzzleScreen } from '../../play/puzzle-screen.tsx';
import { suggestedMove, useAssistant } from '../../play/use-assistant.ts';
import { pictureIdOf } from './deal.ts';
import { Help } from './help.tsx';
import { findPicture } from './pictures.ts';
import { PlayBoard, type SlidePlay } from './play-board.tsx';
import { printAspect } from './print.tsx';
import { describeMove, sizeName, slideText } from './wording.ts';

const t = catalogue({ next: { en: 'Next picture', zh: '下一张' } });

export function PictureScreen({ play }: { play: SlidePlay }): JSX.Element {
  const assistant = useAssistant(play, {});
  const { state: board, lengths } = play.history.value.now;
  const picture = findPicture(pictureIdOf(play.record.value.options));
  return (
    <PuzzleScreen
      {...{ play, assistant }}
      title={slideText.name}
      subtitle={sizeName(board)}
      back="/"
      aspect={printAspect(board, !!picture)}
      lengthLabel={slideText.steps}
      next={picture && { label: t.next, run: () => play.newGame() }}
      describe={(move) => describeMove(board, move)}
      stats={
        <>
          <Stat label={slideText.steps}>{lengths.stm}</Stat>
          <ClockStat play={play} />
        </>
      }
      help={<Help />}
    >
      <PlayBoard
        play={play}
        image={picture?.url}
        arrow={suggestedMove(assistant)}
        caption={picture && <cite>{inLanguage(picture.title)}</cite>}
      />
    </PuzzleScreen>
  );
}
