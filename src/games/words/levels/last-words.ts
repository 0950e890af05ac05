import { type Chapter, level } from './level.ts';

export const lastWords: Chapter = {
  slug: 'last-words',
  name: { en: 'Famous Last Words', zh: '话还没完' },
  levels: [
    level({
      slug: 'leap-of-faith',
      name: { en: 'Leap of Faith', zh: '忘我' },
      nudge: {
        en: 'Skulls harm only you, so stop being you for a while, and arrange to keep going.',
        zh: '骷髅只伤害“你”，那就暂时别做“你”，只要猫还能继续走。',
      },
      grid: `
        #     #   CAT  # SKULL IS    DEFEAT #     #    CAT
        #     #   IS   # #     #     #      #     #    IS
        .     .   YOU  . skull skull skull  .     .    .
        .     .   .    . skull skull skull  .     .    .
        #     #   .    . skull skull skull  .     flag .
        CAT   IS  .    . skull skull skull  grass .    .
        #     #   .    . skull skull skull  .     .    grass
        .     .   MOVE . skull skull skull  FLAG  IS   WIN
        grass cat .    . #     #     #      #     #    #`,
      solution: 'RUULUWLDRWWWWWD',
      isOptimal: true,
    }),
    level({
      slug: 'double-booked',
      name: { en: 'Double-Booked', zh: '殊途同归' },
      nudge: {
        en: 'There is room for one word, unless two arrive at the very same moment.',
        zh: '那里只放得下一个字，除非两个字恰好同时到达。',
      },
      grid: `
        CAT  IS YOU    #     # #   TREE IS    STOP
        #    #  .      .     . #   #    .     grass
        #    #  belt:d HOT   . .   tree .     .
        TREE IS .      #     . .   tree flag  .
        #    #  belt:u MELT  . .   tree .     .
        #    #  #      .     . .   #    grass .
        BELT IS .      SHIFT . cat #    #     #
        #    #  #      #     # #   FLAG IS    WIN`,
      solution: 'UULLRUULRDDDDLRRUURRU',
      isOptimal: true,
    }),
    level({
      slug: 'the-last-word',
      name: { en: 'The Last Word', zh: '最后一个字' },
      nudge: {
        en: 'Every word can be a key: spend one on the door, one on the prize, and keep one to say so.',
        zh: '每个字都能变成钥匙：一个用来开门，一个当作奖品，还要留一个把话说完。',
      },
      grid: `
        TEXT ON  GRASS IS    KEY  #    CAT IS   YOU
        #    #   #     #     #    #    #   #    #
        #    .   .     .     .    #    #   love #
        .    KEY IS    PUSH  .    #    #   #    #
        cat  .   LOVE  grass .    door .   IS   WIN
        #    #   #     #     #    #    #   #    #
        DOOR IS  SHUT  AND   STOP #    KEY IS   OPEN`,
      solution: 'RRRRUULDDLUDLLURRRURDLDRRLL',
      isOptimal: true,
    }),
    level({
      slug: 'heavy-lifting',
      name: { en: 'Heavy Lifting', zh: '三猫成众' },
      nudge: {
        en: 'A sentence can travel sideways, if all of its words are pushed at once.',
        zh: '只要三个字同时被推动，句子也能横着搬。',
      },
      grid: `
        TREE  IS   STOP #    #   #   #
        #     #    #    #    #   #   #
        cat   .    .    tree cat .   grass
        .     tree .    .    .   .   cat
        .     .    .    CAT  IS  YOU .
        grass .    .    .    .   .   .
        #     .    .    .    .   #   #
        #     IS   #    #    #   #   #
        #     WIN  #    #    #   #   #`,
      solution: 'DLURURDLLDUUDRRDLRDULLLD',
      isOptimal: true,
    }),
    level({
      slug: 'the-ferry',
      name: { en: 'The Ferry', zh: '鹊桥' },
      nudge: {
        en: 'Point the bird the right way before you set it going, and then keep in step.',
        zh: '先把鸟的方向摆正，再让它动起来，然后跟紧它的步子。',
      },
      grid: `
        CAT   NOT ON   BIRD   IS MELT #    LAVA IS    HOT
        #     #   .    .      .  lava lava lava #     #
        BIRD  IS  .    PUSH   .  lava lava lava .     grass
        #     #   .    .      .  lava lava lava flag  .
        .     .   MOVE .      .  lava lava lava .     .
        .     .   .    bird:d .  lava lava lava .     .
        grass cat .    .      .  lava lava lava grass .
        CAT   IS  YOU  #      #  #    #    FLAG IS    WIN`,
      solution: 'RRRUUUULRDDDLLUUWRRDDRRRRUU',
      isOptimal: true,
    }),
    level({
      slug: 'crossword',
      name: { en: 'Crossword', zh: '十字路口' },
      nudge: {
        en: 'One IS can serve a sentence across and a sentence down, and then another.',
        zh: '一个“是”可以横着用，同时竖着用，用完还能再用。',
      },
      grid: `
        #    .    .    .    . #    #     #
        .    .    .    WIN  . #    .     grass
        .    CAT  IS   YOU  . #    flag  .
        .    .    .    .    . tree .     .
        .    TREE .    FLAG . #    grass .
        .    .    .    cat  . #    #     #
        #    #    #    #    # #    #     #
        TREE IS   STOP #    # #    #     #`,
      solution: 'LLUULULRUULDDRDLLDDRUUURULLRRDDRRU',
      isOptimal: true,
    }),
  ],
};
