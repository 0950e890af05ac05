import type { JSX } from 'preact';
import { catalogue } from '../../../i18n/catalogue.ts';
import { steeringKeys } from '../../../play/key-bindings.ts';
import { sharedKeyRows } from '../../../play/wording.ts';
import { KeyList, Lesson } from '../../../ui/help.tsx';
import { Thumbnail } from './thumbnail.tsx';
import { numbersText } from './wording.ts';

const t = catalogue({
  goal: { en: 'Put the numbers in order', zh: '把数字排好队' },
  goalText: {
    en: 'Tap a tile in line with the gap, or swipe, and it slides. 1 goes at the top left and the gap at the bottom right. Each tile that slides is one move.',
    zh: '点一下和空格同一行或同一列的木块，它就滑过去。1 排在左上角，空格留在右下角。每滑动一块算一步。',
  },
  medals: { en: 'Medals', zh: '奖牌' },
  medalsText: {
    en: 'A short level has a par: the fewest moves there are. A long one has a target: what the lessons’ way takes, with moves to spare. Meet it without hints for gold. Half as many moves again is silver.',
    zh: '短的关卡写着“最少”，不可能比它更少。长的关卡写着“目标”：用学堂教的方法，这么多步就够了。不用提示、不超过这个数，就得金牌；多走不超过一半，得银牌。',
  },
  timedText: {
    en: 'The clock starts with your first move. Your fastest time on each size is kept, if it was a first try with no help.',
    zh: '走出第一步就开始计时。不用提示、不重来，每种棋盘最快的一次就会记下来。',
  },
  slide: { en: 'Slide a tile', zh: '滑动木块' },
});

const picture = (puzzle: string): JSX.Element => <Thumbnail puzzle={puzzle} />;

export function Help(): JSX.Element {
  return (
    <>
      <Lesson title={t.goal} picture={picture('1 2 3/4 5 6/7 0 8')}>
        {t.goalText}
      </Lesson>
      <Lesson title={t.medals} picture={picture('1 0 2/7 5 3/8 4 6')}>
        {t.medalsText}
      </Lesson>
      <Lesson title={numbersText.timed} picture={picture('5 1 3 4/9 2 7 8/6 14 0 11/13 15 10 12')}>
        {t.timedText}
      </Lesson>
      <KeyList rows={[[steeringKeys(), t.slide], ...sharedKeyRows()]} />
    </>
  );
}
