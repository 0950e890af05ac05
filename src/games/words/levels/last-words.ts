import { type Chapter, level } from './level.ts';

export const lastWords: Chapter = {
  slug: 'last-words',
  name: { en: 'Last Words', zh: '最后的话' },
  levels: [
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
      isOptimal: false,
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
      name: { en: 'The Ferry', zh: '腾云驾雾' },
      nudge: {
        en: 'Point the cloud the right way before you set it going, and then keep in step.',
        zh: '先把云的方向摆正，再让它动起来，然后跟紧它的步子。',
      },
      grid: `
        CAT   NOT ON   CLOUD   IS MELT #    #    #    #
        #     #   .    .       .  lava lava lava .    grass
        CLOUD IS  .    PUSH    .  lava lava lava .    .
        #     #   .    .       .  lava lava lava flag .
        .     .   MOVE .       .  lava lava lava .    .
        .     .   .    cloud:d .  lava lava lava .    grass
        grass cat .    .       .  lava lava LAVA IS   HOT
        CAT   IS  YOU  #       #  #    #    FLAG IS   WIN`,
      solution: 'RRRUUUULRDDDLLUUWRRDDRRRRUU',
      isOptimal: false,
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
  ],
};
