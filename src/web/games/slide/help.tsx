import type { JSX } from 'preact';
import { solvedBoard } from '../../../games/slide/board.ts';
import { parseBoard } from '../../../games/slide/notation.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { keysOf, steeringKeys } from '../../play/key-bindings.ts';
import { sharedKeyRows } from '../../play/wording.ts';
import { KeyList, Lesson } from '../../ui/help.tsx';
import { BoardView } from './board.tsx';
import { FIRST_PICTURE, findPicture } from './pictures.ts';
import { slideText } from './wording.ts';

const t = catalogue({
  goal: { en: 'Put the picture together', zh: '把图片拼好' },
  goalText: {
    en: 'Tap a tile in the row or column of the gap, or swipe, and it slides. Each tile moved is one step. The gap ends at the bottom right.',
    zh: '点空格所在行或列的滑块，或者直接滑动，滑块就会移过去。每移动一块算一步。拼好时空格在右下角。',
  },
  method: { en: 'One row at a time', zh: '一行一行来' },
  methodText: {
    en: 'Work down from the top. A row’s last two tiles go round the corner together. Do the last two rows column by column.',
    zh: '先拼好第一行，之后不再动它。每行最后两块要一起放：先排在一起，再绕过拐角转进去。最后两行从左到右一列一列地拼。',
  },
  speed: { en: 'Against the clock', zh: '竞速' },
  speedText: {
    en: 'STM counts tiles, MTM counts pushes in one direction, and TPS is tiles a second. An average drops the best and the worst 5%. A solve that you leave, pause, restart or get help with is a DNF.',
    zh: 'STM 按滑块计步，MTM 把同方向的连续推动算作一步，TPS 是每秒移动的滑块数。平均成绩去掉最好和最差的各 5%。中途放弃、暂停、重来或用了辅助，都记为 DNF。',
  },
  slide: { en: 'Slide a tile', zh: '移动滑块' },
  size: { en: 'A larger or smaller board', zh: '换大一号或小一号的棋盘' },
  lift: { en: 'Hold to hover without sliding', zh: '按住时，悬停不会走子' },
  grids: { en: 'The last or next part, in grids colours', zh: '分块配色时，换到上一块或下一块' },
  peek: { en: 'Hold to see the whole picture', zh: '按住查看完整图片' },
});

function HelpWith({ isForSpeed }: { isForSpeed: boolean }): JSX.Element {
  const image = findPicture(FIRST_PICTURE)?.url;
  const speedKeys = [
    [['+', '-'], t.size],
    [['Ctrl'], t.lift],
    [['1', '2'], t.grids],
  ] as const;
  return (
    <>
      <Lesson title={t.goal} picture={<BoardView board={parseBoard('1 2 3/4 5 6/7 0 8')} image={image} arrow="L" />}>
        {t.goalText}
      </Lesson>
      <Lesson title={t.method} picture={<BoardView board={parseBoard('1 0 2/7 5 3/8 4 6')} arrow="L" />}>
        {t.methodText}
      </Lesson>
      <Lesson title={t.speed} picture={<BoardView board={solvedBoard({ width: 4, height: 4 })} colouring="fringe" />}>
        {t.speedText}
      </Lesson>
      <KeyList
        rows={[
          [steeringKeys(), t.slide],
          [keysOf('act'), slideText.newScramble],
          ...(isForSpeed ? speedKeys : [[keysOf('peek'), t.peek] as const]),
          ...sharedKeyRows(),
        ]}
      />
    </>
  );
}

export const Help = (): JSX.Element => <HelpWith isForSpeed={false} />;
export const SpeedHelp = (): JSX.Element => <HelpWith isForSpeed />;
