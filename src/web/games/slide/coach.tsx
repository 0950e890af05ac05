import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../../games/slide/board.ts';
import type { Coach, CoachBoardProps } from '../../coach/coach.ts';
import { BoardView } from './board.tsx';
import { pictureIdOf } from './deal.ts';
import { loadPhotos } from './photos/store.ts';
import { findPicture } from './pictures.ts';
import './host-pictures.ts';
import { Print, printAspect } from './print.tsx';
import { categoryOf, measures, provesPar, struckOff, voidMark } from './progress.ts';
import { SlideReview } from './review/review.tsx';
import { describeMove, slideText } from './wording.ts';

function Tiles({ state, record, arrow, goal }: CoachBoardProps<Board>): JSX.Element {
  useEffect(() => void loadPhotos(), []);
  const image = findPicture(pictureIdOf(record.options))?.url;
  return (
    <div style={{ position: 'relative', aspectRatio: printAspect(state, false) }}>
      <Print size={state}>
        <BoardView board={state} image={image} numbered="all" colouring="fringe" arrow={arrow} marks={goal} />
      </Print>
    </div>
  );
}

export const coach: Coach<Board> = {
  Board: Tiles,
  aspect: (board) => printAspect(board, false),
  categoryOf,
  measures,
  provesPar,
  voidMark,
  struckOff,
  figures: ({ stm, mtm }) => [
    [slideText.steps, stm],
    ['MTM', mtm],
  ],
  describe: describeMove,
  Review: SlideReview,
};
