import { type Chapter, level } from './level.ts';

export const mindYourStep: Chapter = {
  slug: 'mind-your-step',
  name: { en: 'Mind Your Step', zh: '小心脚下' },
  levels: [
    level({
      slug: 'last-will',
      name: { en: 'Last Will', zh: '后继有狐' },
      nudge: {
        en: 'The cat need not be there to see the sentence come true.',
        zh: '句子成真的时候，猫不一定非得在场。',
      },
      grid: `
        CAT   IS  YOU    # #     #   FLAG  IS    WIN
        grass .   .      . skull #   .     .     grass
        .     .   .      . skull FOX .     fox   .
        .     cat .      . skull .   .     floor .
        .     .   IS     . skull YOU .     floor .
        .     .   .      . skull #   grass flag  .
        SKULL IS  DEFEAT # #     #   #     #     #`,
      solution: 'DRDRULURRDDD',
      isOptimal: true,
    }),
    level({
      slug: 'uplift',
      name: { en: 'Uplift', zh: '另请高飞' },
      nudge: {
        en: 'A floating cat cannot reach the flag, so lift something else out of the way.',
        zh: '飘起来的猫够不着旗子，那就让别的东西飘起来。',
      },
      grid: `
        CAT   IS  YOU  #    #     #    LAVA IS    HOT
        #     .   .    #    #     lava lava .     grass
        .     .   CAT  IS   FLOAT #    lava .     .
        .     .   .    #    #     lava lava flag  .
        .     .   .    LAVA .     lava lava .     .
        grass cat .    .    .     lava lava grass .
        CAT   IS  MELT #    #     #    FLAG IS    WIN`,
      solution: 'RRRULDLUUDRRRRRU',
      isOptimal: true,
    }),
    level({
      slug: 'hot-blooded',
      name: { en: 'Hot-Blooded', zh: '热血猫' },
      nudge: {
        en: 'What melts is gone before it can hurt you, but do not melt yourself.',
        zh: '东西一融化就伤不到你了，可别把自己也化掉。',
      },
      grid: `
        CAT   IS  YOU    #   #    LAVA #    grass flag
        #     #   .      .   lava IS   #    .     .
        CAT   IS  MELT   .   lava HOT  .    goop  goop
        #     #   .      .   lava .    .    goop  goop
        grass cat .      .   lava .    .    .     .
        .     .   .      .   lava .    .    .     grass
        GOOP  IS  DEFEAT AND MELT #    FLAG IS    WIN`,
      solution: 'RUURRDRRULLLRRRRURU',
      isOptimal: true,
    }),
    level({
      slug: 'nine-lives',
      name: { en: 'Nine Lives', zh: '猫有九命' },
      nudge: {
        en: 'You have nothing to push into the river, but there could be more of you.',
        zh: '没有东西可以推进河里，不过“你”可以不止一个。',
      },
      grid: `
        ROCK  IS   .    CAT .     #     FLAG  IS    WIN
        .     .    .    .   .     #     water .     grass
        .     rock .    .   .     water water .     .
        .     .    .    cat .     water water .     flag
        grass .    rock .   .     water water .     .
        .     .    .    .   grass water water grass .
        CAT   IS   YOU  #   #     #     WATER IS    SINK`,
      solution: 'RUUULRDDDRUURRRRR',
      isOptimal: true,
    }),
    level({
      slug: 'flying-carpet',
      name: { en: 'Flying Carpet', zh: '飞毯' },
      nudge: {
        en: 'You can only land by breaking the sentence, so take it with you.',
        zh: '拆掉句子才能落地，所以得把它带在身边。',
      },
      grid: `
        CAT   IS  YOU #     # #     #     FLAG  IS   WIN
        #     #   #   #     # skull skull #     #    #
        .     .   .   .     . skull skull .     .    grass
        .     CAT IS  .     . skull skull .     .    .
        .     .   .   FLOAT . skull skull .     flag .
        grass cat .   .     . skull skull #     #    #
        #     #   #   #     # #     #     SKULL IS   DEFEAT`,
      solution: 'RRULLLURRRRRRDRUDR',
      isOptimal: true,
    }),
    level({
      slug: 'eat-your-words',
      name: { en: 'Eat Your Words', zh: '石沉大海' },
      nudge: {
        en: 'Water swallows anything, even a word that has done its job.',
        zh: '水什么都吞得下，用完的字也不例外。',
      },
      grid: `
        CAT   IS  YOU  # water water FLAG  IS   WIN
        grass .   .    . water water .     .    grass
        .     cat rock . water water .     flag .
        #     #   .    . water water .     .    .
        ROCK  IS  PUSH . water water grass .    .
        #     #   .    . water water WATER IS   SINK`,
      solution: 'RRDDDLUURUULLDRRRRRR',
      isOptimal: true,
    }),
    level({
      slug: 'on-loan',
      name: { en: 'On Loan', zh: '有借有还' },
      nudge: {
        en: 'There is only one AND, and two sentences need it, one after the other.',
        zh: '只有一个连词，两个句子都要用，那就轮流来。',
      },
      grid: `
        . .    .   #    CAT   IS   YOU  #     #
        . #    .   #    #     #    #    #     #
        . TREE .   ROCK IS    PUSH #    .     grass
        . #    .   #    #     #    #    .     .
        . cat  .   .    .     rock tree .     .
        . .    .   .    grass .    tree .     .
        . #    .   #    #     #    #    .     star
        . STAR AND FLAG IS    WIN  #    grass .
        . #    .   #    #     #    #    #     #
        . .    .   #    TREE  IS   STOP #     #`,
      solution: 'LDDDDDRRUUUUUUDRRDRRRLLLULLLLUUUURRDDDDDDURRRRRDR',
      isOptimal: true,
    }),
  ],
};
