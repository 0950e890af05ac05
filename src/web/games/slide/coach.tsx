import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Summary } from '../../../core/replay.ts';
import type { Board } from '../../../games/slide/board.ts';
import type { Category, Coach, CoachBoardProps, Measure } from '../../coach/coach.ts';
import { looseCategory, puzzleMeasures, timeToWin } from '../../coach/measures.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { BoardView } from './board.tsx';
import { pictureIdOf } from './deal.ts';
import { loadPhotos } from './photos/store.ts';
import { findPicture } from './pictures.ts';
import './host-pictures.ts';
import { Print, printAspect } from './print.tsx';
import { describeMove, sizeName, slideText } from './wording.ts';

const t = catalogue({
  picture: { en: (size: string) => `${size} picture`, zh: (size: string) => `${size} 图片` },
  numbers: { en: (size: string) => `${size} speed`, zh: (size: string) => `${size} 竞速` },
  pace: { en: 'Tiles a second', zh: '每秒步数' },
});

function Tiles({ state, record, arrow }: CoachBoardProps<Board>): JSX.Element {
  useEffect(() => void loadPhotos(), []);
  const image = findPicture(pictureIdOf(record.options))?.url;
  return (
    <div style={{ position: 'relative', aspectRatio: printAspect(state, false) }}>
      <Print size={state}>
        <BoardView board={state} image={image} numbered="all" colouring="fringe" arrow={arrow} />
      </Print>
    </div>
  );
}

function categoryOf(summary: Summary): Category {
  if (summary.origin.kind !== 'dealt') return looseCategory(summary);
  const rows = summary.identity.split('/');
  const size = sizeName({ width: rows[0].split(' ').length, height: rows.length });
  const kind = pictureIdOf(summary.options) ? 'picture' : 'numbers';
  return { key: `${kind}-${size}`, name: t[kind](size) };
}

function measures(): Measure[] {
  const [steps, , efficiency] = puzzleMeasures('stm', slideText.steps);
  const pace: Measure = {
    label: t.pace,
    better: 'higher',
    of: ({ totals, milliseconds }) => (1000 * totals.stm) / milliseconds,
    format: (tiles) => tiles.toFixed(2),
  };
  return [timeToWin(), steps, pace, efficiency];
}

export const coach: Coach<Board> = {
  Board: Tiles,
  aspect: (board) => printAspect(board, false),
  categoryOf,
  measures,
  figures: ({ stm, mtm }) => [
    [slideText.steps, stm],
    ['MTM', mtm],
  ],
  describe: describeMove,
};
