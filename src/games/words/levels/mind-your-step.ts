import { type Chapter, level } from './level.ts';

export const mindYourStep: Chapter = {
  slug: 'mind-your-step',
  name: { en: 'Mind Your Step', zh: '小心脚下' },
  levels: [
    level({
      slug: 'keep-out',
      name: { en: 'Keep Out', zh: '此路不通' },
      nudge: { en: 'Skulls are deadly only while a sentence says so.', zh: '句子说“骷髅”是“危险的”，它才危险。' },
      grid: `
        CAT   IS     YOU #   FLAG  IS   WIN
        .     .      .   .   skull .    grass
        .     SKULL  .   .   skull .    .
        .     IS     .   cat skull flag .
        .     DEFEAT .   .   skull .    .
        grass .      .   .   skull .    grass`,
      solution: 'LLRRRR',
      isOptimal: true,
    }),
    level({
      slug: 'the-thaw',
      name: { en: 'The Thaw', zh: '冰雪消融' },
      nudge: {
        en: 'The ice stands on lava, and nobody has told it to melt.',
        zh: '“冰”就在“岩浆”上，只是还没人说它是“怕热的”。',
      },
      grid: `
        CAT IS YOU  # FLAG     IS   WIN
        #   #  .    . ice+lava .    grass
        ICE IS .    . ice+lava flag .
        #   #  MELT . ice+lava .    .
        cat .  .    . ice+lava .    grass
        ICE IS STOP # LAVA     IS   HOT`,
      solution: 'RRURRRU',
      isOptimal: true,
      needs: ['ICE IS MELT'],
    }),
    level({
      slug: 'stepping-stones',
      name: { en: 'Stepping Stones', zh: '摸着石头过河' },
      nudge: {
        en: 'Water sinks with whatever goes in, so give it a rock at a time.',
        zh: '“水”会和掉进去的东西一起消失，一块“石头”填一格。',
      },
      grid: `
        CAT   IS   YOU  #     FLAG  IS   WIN
        grass .    .    water water .    grass
        .     .    rock water water .    .
        cat   rock .    water water flag .
        .     .    .    water water .    .
        ROCK  IS   PUSH #     WATER IS   SINK`,
      solution: 'DRULURRRRRD',
      isOptimal: true,
    }),
    level({
      slug: 'head-in-the-clouds',
      name: { en: 'Head in the Clouds', zh: '飘上月亮' },
      nudge: {
        en: 'What floats touches only other things that float.',
        zh: '“飘着的”东西碰不到水，只碰得到同样飘着的东西。',
      },
      grid: `
        CAT  IS YOU   #   WATER IS    SINK
        #    #  .     .   water water cloud
        CAT  IS .     .   water water moon
        #    #  FLOAT .   water water .
        cat  .  .     .   water water cloud
        MOON IS WIN   AND FLOAT #     #`,
      solution: 'RRURRRRU',
      isOptimal: true,
      needs: ['CAT IS FLOAT'],
    }),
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
      slug: 'on-loan',
      name: { en: 'On Loan', zh: '有借有还' },
      nudge: {
        en: 'There is only one AND, and two sentences need it, one after the other.',
        zh: '只有一个连词，两个句子都要用，那就轮流来。',
      },
      grid: `
        .    #    star #    CAT  IS   YOU
        .    .    .    #    #    #    #
        tree TREE .    ROCK IS   PUSH #
        .    #    .    #    #    #    #
        .    STAR AND  FLAG IS   WIN  #
        .    .    cat  .    rock #    #
        #    #    #    #    TREE IS   STOP`,
      solution: 'UUDDLLUUUURRDDUUU',
      isOptimal: true,
      earlier: [{ key: '863b9f1c-238', solution: 'LDDDDDRRUUUUUUDRRDRRRLLLULLLLUUUURRDDDDDDURRRRRDR' }],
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
  ],
};
