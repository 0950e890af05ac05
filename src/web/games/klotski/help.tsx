import type { JSX } from 'preact';
import { parseBoard } from '../../../games/klotski/notation.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { keysOf, steeringKeys } from '../../play/key-bindings.ts';
import { sharedKeyRows } from '../../play/wording.ts';
import { KeyList, Lesson } from '../../ui/help.tsx';
import { BoardView } from './board.tsx';

const t = catalogue({
  goal: { en: 'Free Cao Cao', zh: '放走曹操' },
  goalText: {
    en: 'Beaten at the Red Cliffs, Cao Cao is trapped on the Huarong trail. Slide the pieces until he, the big square, stands at the exit. No piece may be lifted or turned.',
    zh: '赤壁兵败，曹操被困华容道。滑动棋子，让最大的那块“曹操”到达下方出口。棋子不能拿起，也不能转向。',
  },
  moving: { en: 'Slide a piece', zh: '移动棋子' },
  movingText: {
    en: 'Drag it, round corners too, or tap it and then one of its arrows. One piece taken any distance is one move; each cell that it travels is one step.',
    zh: '直接拖动（可以拐弯），或先点棋子再点箭头。同一枚棋子连着走多远都算一步，走过的格子另计为格数。',
  },
  medals: { en: 'Earn a medal', zh: '赢取奖牌' },
  medalsText: {
    en: 'Par is the fewest moves possible, proved by the solver. Match it for gold, or stay within one and a half times par for silver. Undo is free. A hint or a demo marks the play as assisted, and it sets no best.',
    zh: '“最少”是求解器证明的最少步数。达到它得金牌，不超过它的一倍半得银牌，其余为铜牌。撤销不受限制；用过提示或演示的对局不计入最佳成绩。',
  },
  slide: { en: 'Move the chosen piece', zh: '移动选中的棋子' },
  nextFree: { en: 'Choose the next piece that can move', zh: '选中下一枚能动的棋子' },
  neighbour: { en: 'Choose a neighbour', zh: '选中相邻的棋子' },
});

const picture = (puzzle: string, arrow?: string): JSX.Element => <BoardView board={parseBoard(puzzle)} arrow={arrow} />;

export function Help(): JSX.Element {
  return (
    <>
      <Lesson title={t.goal} picture={picture('a..b/aXXb/cXXd/c..d/e..f', 'XDD')}>
        {t.goalText}
      </Lesson>
      <Lesson title={t.moving} picture={picture('aXXb/aXXb/cdde/cfge/h..i', 'fDR')}>
        {t.movingText}
      </Lesson>
      <Lesson title={t.medals} picture={picture('abcd/abcd/eefg/.XXh/.XXi')}>
        {t.medalsText}
      </Lesson>
      <KeyList
        rows={[
          [steeringKeys(), t.slide],
          [keysOf('act'), t.nextFree],
          [[`Shift + ${steeringKeys()[0] ?? ''}`, 'Tab'], t.neighbour],
          ...sharedKeyRows(),
        ]}
      />
    </>
  );
}
