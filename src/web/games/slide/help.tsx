import type { JSX } from 'preact';
import { parseBoard } from '../../../games/slide/notation.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { sharedKeyRows } from '../../play/wording.ts';
import { KeyList, Lesson } from '../../ui/help.tsx';
import { BoardView } from './board.tsx';
import { FIRST_THEME, picturesOf } from './pictures.ts';

const t = catalogue({
  goal: { en: 'Put the picture together', zh: '把图片拼好' },
  goalText: {
    en: 'Tap a tile in the row or column of the gap, or swipe, and it slides. Each tile moved is one step. The gap ends at the bottom right.',
    zh: '点空格所在行或列的滑块，或者直接滑动，滑块就会移过去。每移动一块算一步。拼好时空格在右下角。',
  },
  method: { en: 'One row at a time', zh: '一行一行来' },
  methodText: {
    en: 'Finish the top row and leave it alone. Its last two tiles go in together: line them up, then turn them round the corner. Finish the last two rows column by column, from the left.',
    zh: '先拼好第一行，之后不再动它。每行最后两块要一起放：先排在一起，再绕过拐角转进去。最后两行从左到右一列一列地拼。',
  },
  slide: { en: 'Slide a tile that way', zh: '把滑块往该方向移动' },
});

export function Help(): JSX.Element {
  const image = picturesOf(FIRST_THEME).at(-1)?.url;
  return (
    <>
      <Lesson title={t.goal} picture={<BoardView board={parseBoard('1 2 3/4 5 6/7 0 8')} image={image} arrow="L" />}>
        {t.goalText}
      </Lesson>
      <Lesson title={t.method} picture={<BoardView board={parseBoard('1 0 2/7 5 3/8 4 6')} arrow="L" />}>
        {t.methodText}
      </Lesson>
      <KeyList rows={[[['←↑↓→', 'WASD'], t.slide], ...sharedKeyRows()]} />
    </>
  );
}
