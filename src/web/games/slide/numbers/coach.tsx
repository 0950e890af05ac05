import type { JSX } from 'preact';
import type { Summary } from '../../../../core/replay.ts';
import type { Board } from '../../../../games/slide/board.ts';
import type { Category, Coach, CoachBoardProps } from '../../../coach/coach.ts';
import { byLevel } from '../../../coach/level-category.ts';
import { puzzleMeasures } from '../../../coach/measures.ts';
import { playText } from '../../../play/wording.ts';
import { BoardView } from '../board.tsx';
import { Print, printAspect } from '../print.tsx';
import { describeMove, sizeName } from '../wording.ts';
import { builtIn } from './built-in.ts';
import { formatTime, isFairTime, timedSizeOf } from './timed.ts';
import { Wooden } from './wooden.tsx';
import { numbersText } from './wording.ts';

function Tiles({ state, arrow, goal }: CoachBoardProps<Board>): JSX.Element {
  return (
    <div style={{ position: 'relative', aspectRatio: printAspect(state, false) }}>
      <Wooden>
        <Print size={state}>
          <BoardView board={state} arrow={arrow} marks={goal} />
        </Print>
      </Wooden>
    </div>
  );
}

function categoryOf(summary: Summary): Category {
  const size = timedSizeOf(summary);
  if (!size) return byLevel(builtIn)(summary);
  return { key: `timed-${size.width}`, name: numbersText.timedSize(sizeName(size)) };
}

export const coach: Coach<Board> = {
  Board: Tiles,
  aspect: (board) => printAspect(board, false),
  categoryOf,
  measures() {
    const [moves, time] = puzzleMeasures('stm', playText.moves);
    // A level is ranked by its moves, and a timed board by its time.
    return [
      { ...moves, of: (summary, par) => (timedSizeOf(summary) ? undefined : moves.of(summary, par)) },
      { ...time, format: formatTime },
    ];
  },
  voidMark: (summary) => (timedSizeOf(summary) && !isFairTime(summary) ? numbersText.untimed : undefined),
  figures: ({ stm }) => [[playText.moves, stm]],
  describe: describeMove,
};
