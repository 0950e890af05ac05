import type { Lesson } from '../../../core/lesson.ts';
import { dealOneCell, dealSlides, dealTile } from './basics.ts';
import type { Drill } from './drills.ts';
import { dealColumn, dealEnding, dealFringe, dealRowEnd, dealTrapped, dealTurn, dealWhole } from './lines.ts';
import { dealLookAhead, dealPushes } from './speed.ts';

/** An example is one of the lesson's own drills: the one at `shown`, or else the first. */
type Outline = Omit<Lesson<Drill>, 'example'> & { readonly shown?: number };

const outlines: readonly Outline[] = [
  {
    slug: 'slide',
    title: { en: 'Slide a tile', zh: '滑块怎么走' },
    text: {
      en: 'Tap a tile next to the gap, or press an arrow key, and it slides in. Every tile has a home: 1 at the top left, the rest in reading order, and the gap last.',
      zh: '点一下空格旁边的滑块，或者按方向键，它就会滑进空格。每块都有自己的家：1 号在左上角，其余从左到右、从上到下排，空格在最后。',
    },
    drills: 2,
    shown: 2,
    deal: dealSlides,
  },
  {
    slug: 'gap',
    title: { en: 'Gap first', zh: '空格先走' },
    text: {
      en: 'A tile can only move into the gap. So first take the gap to the cell where you want the tile, by sliding other tiles. Go round your tile, never through it.',
      zh: '滑块只能滑进空格。想让它去哪一格，就先滑别的滑块，把空格带到那一格。空格要绕着它走，别从它身上穿过去。',
    },
    drills: 3,
    shown: 2,
    deal: dealOneCell,
  },
  {
    slug: 'first-tile',
    title: { en: 'Bring a tile home', zh: '送一块回家' },
    text: {
      en: 'Watch one tile and ignore the rest. Take the gap round in front of it, on the side nearer home, slide the tile in, and repeat. A zigzag is quicker than a straight line.',
      zh: '只盯住一块，别的先不管。把空格绕到它前面，也就是离家更近的那一边，让它走一格，再绕，再走。走“楼梯”比走直线更快。',
    },
    drills: 2,
    deal: (seed) => dealTile(seed, 4, 1),
  },
  {
    slug: 'keep',
    title: { en: 'Keep what is done', zh: '排好的不再动' },
    text: {
      en: 'Build the top row from the left, one tile at a time. A tile that is home turns green: treat it as a wall. If it blocks the gap, go round the other side of your tile.',
      zh: '从左到右，一块一块排好第一行。到家的滑块会变绿，把它当成墙。要是它挡了空格的路，就从另一边绕。',
    },
    drills: 3,
    deal: (seed, index) => dealTile(seed, index === 1 ? 5 : 4, [2, 3, 6][index]),
  },
  {
    slug: 'turn',
    title: { en: 'Two tiles turn in', zh: '两块一起转进去' },
    text: {
      en: 'The last tile of a row cannot get in alone, so the last two go in together. With 3 in the corner and 4 just below it, take the gap to the home of 3. Slide 3 left, then 4 up.',
      zh: '一行的最后一块没法单独进去，所以最后两块要一起进。3 号停在角上、4 号在它正下方时，把空格绕到 3 号的家。3 号向左，4 号向上，就好了。',
    },
    drills: 2,
    deal: dealTurn,
  },
  {
    slug: 'row-end',
    title: { en: 'The end of a row', zh: '一行的结尾' },
    text: {
      en: 'Do not put 3 in its own home yet: park it in the corner, the home of 4. Keep it still, and bring 4 just below it. Then turn both in.',
      zh: '先别送 3 号回家，把它停在角上，也就是 4 号的家。3 号别动，把 4 号带到它的正下方。最后两块一起转进去。',
    },
    drills: 3,
    deal: dealRowEnd,
  },
  {
    slug: 'trapped',
    title: { en: 'A trapped tile', zh: '被困住的滑块' },
    text: {
      en: 'Sometimes 3 is parked and 4 is stuck in the home of 3, with no way to get below it. Let 3 go, and lead 4 two rows down. Then park 3 again while 4 stays away, and finish as usual.',
      zh: '有时 3 号停好了，4 号却卡在 3 号的家里，绕不到下面。先别管 3 号，把 4 号往下带两行。让 4 号留在那里，重新停好 3 号，再照常做。',
    },
    drills: 2,
    deal: dealTrapped,
  },
  {
    slug: 'two-rows',
    title: { en: 'The last two rows', zh: '最后两行' },
    text: {
      en: 'Solve the last two rows together, a column at a time, with the same trick on its side. Park 9 in the home of 13, and bring 13 just to its right. Take the gap to the home of 9, then slide 9 up and 13 left.',
      zh: '最后两行要一列一列地排，还是那一招，只是横过来。把 9 号停在 13 号的家，再把 13 号带到它右边。空格绕到 9 号的家，9 号向上，13 号向左。',
    },
    drills: 3,
    deal: dealColumn,
  },
  {
    slug: 'ending',
    title: { en: 'The last corner', zh: '最后的角落' },
    text: {
      en: 'Keep placing columns until three tiles are left in a small square. Slide them round and round, always the same way. They will all come home together.',
      zh: '一列一列排下去，直到只剩田字格里的三块。让它们朝同一个方向转圈，转着转着就全到家了。',
    },
    drills: 3,
    deal: dealEnding,
  },
  {
    slug: '3x3',
    title: { en: 'A whole 3×3', zh: '完整的 3×3' },
    text: {
      en: 'You now know every step. Bring 1 home, then 2 and 3 as a pair, and leave that row alone. Then place 4 and 7 as a pair, and turn the last three.',
      zh: '每一招你都学过了。先送 1 号回家，再把 2 号和 3 号一起转进去，这一行就不再动了。然后是 4 号和 7 号这一对，最后三块转圈。',
    },
    drills: 2,
    deal: (seed, index) => dealWhole(seed, 3, index === 1),
  },
  {
    slug: '4x4',
    title: { en: 'A whole 4×4', zh: '完整的 4×4' },
    text: {
      en: 'Row 1 is 1, 2, then the pair 3 and 4; row 2 is 5, 6, then the pair 7 and 8. Then go by columns: 9 and 13, 10 and 14, and turn the last three. If 13 or 14 is trapped, first lead it two columns to the right.',
      zh: '第一行：1、2，再是 3 和 4 这一对；第二行：5、6，再是 7 和 8。最后两行按列排：先 9 和 13，再 10 和 14，剩下三块转圈。13 或 14 被困住时，先把它往右带两列。',
    },
    drills: 2,
    deal: (seed, index) => dealWhole(seed, 4, index === 1),
  },
  {
    slug: '5x5',
    title: { en: 'A whole 5×5', zh: '完整的 5×5' },
    text: {
      en: 'A bigger board takes longer, but needs nothing new. Finish rows until two are left, each ending with a pair. Then finish columns from the left.',
      zh: '盘面大了，只是多花点时间，不用学新招。一行一行排，每行最后两块一起进，直到剩下两行。再从左往右一列一列排。',
    },
    drills: 1,
    deal: (seed) => dealWhole(seed, 5),
  },
  {
    slug: 'fringe',
    title: { en: 'Fringe order', zh: '一行一列交替' },
    text: {
      en: 'Fast solvers finish the top row, then the left column, which leaves a smaller square. The tiles that are left stay close together, so they have less far to go. A column ends with a pair, just as in the last two rows.',
      zh: '高手排完第一行，接着排最左一列，剩下一个小一号的正方形。剩下的滑块挨得近，走的路就短。一列的最后两块也是一起进，和最后两行的做法一样。',
    },
    drills: 3,
    deal: dealFringe,
  },
  {
    slug: 'pushes',
    title: { en: 'Push several at once', zh: '一次推一串' },
    text: {
      en: 'Tap a tile further along the row or column of the gap, and all the tiles between slide with it. That is one push. With keys, one arrow pressed again and again counts as one.',
      zh: '点空格同一行或同一列里远一点的滑块，中间的滑块会跟着一起滑，这只算推一下。用键盘时，连按同一个方向也算一下。',
    },
    drills: 3,
    shown: 1,
    deal: dealPushes,
  },
  {
    slug: 'look-ahead',
    title: { en: 'Look ahead', zh: '多看一步' },
    text: {
      en: 'Find 2 before you move 1. The gap can often go round either side, and each tile that it passes moves one cell. Choose the side that pulls 2 towards home too.',
      zh: '动 1 号之前，先找到 2 号。空格常常两边都能绕，它经过的滑块都会挪一格。选能顺便把 2 号往家带的那一边。',
    },
    drills: 3,
    deal: dealLookAhead,
  },
];

export const lessons: readonly Lesson<Drill>[] = outlines.map(({ shown = 0, ...lesson }) => ({
  ...lesson,
  example: () => lesson.deal('example', shown),
}));
