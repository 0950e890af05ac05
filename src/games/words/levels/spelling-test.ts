import { type Chapter, level } from './level.ts';

export const spellingTest: Chapter = {
  slug: 'spelling-test',
  name: { en: 'Spelling Test', zh: '拼字游戏' },
  levels: [
    level({
      slug: 'ghostwriter',
      name: { en: 'Ghostwriter', zh: '幽灵作家' },
      nudge: {
        en: 'The book is already where the missing word should be.',
        zh: '“书”正好待在缺字的地方，让它“写出”那个字。',
      },
      grid: `
        rules: 2
        GHOST IS    YOU #   #     # #     #
        #     #     .   .   .     # HOUSE #
        BOOK  WRITE .   .   .     # IS    #
        #     #     .   WIN .     # book  #
        husk  ghost .   .   .     # #     #
        .     .     .   .   house . .     husk`,
      solution: 'RRURULRDDD',
      isOptimal: true,
      needs: ['BOOK WRITE WIN'],
    }),
    level({
      slug: 'swan-song',
      name: { en: 'Swan Song', zh: '最后的签名' },
      nudge: {
        en: 'When you wait, each duck becomes a word for good, so have both in place.',
        zh: '一等待，每只“鸭子”都会“写出”一个“鱼”，再也变不回来：先让两只都站好。',
      },
      grid: `
        rules: 2
        IDLE DUCK WRITE FISH #    #    #
        .    .    .     .    #    fish #
        duck reed duck  .    IS   YOU  #
        reed .    .     .    #    #    #
        .    .    IS    WIN  #    #    #
        DUCK IS   YOU   #    REED IS   STOP`,
      solution: 'URRDDLDW',
      isOptimal: true,
      needs: ['FISH IS YOU'],
    }),
    level({
      slug: 'show-and-tell',
      name: { en: 'Show and Tell', zh: '看图说话' },
      nudge: {
        en: 'A thing can stand for its own word, once it is in the right place.',
        zh: '“能读的”“苹果”可以当字用，不过先得把它推到句子里。',
      },
      grid: `
        rules: 2
        PANDA  IS YOU  #     #     #  #
        #      #  .    #     #     #  #
        FRUIT  IS PUSH .     .     IS WIN
        #      #  WORD .     fruit #  #
        flower .  .    .     .     #  #
        .      .  .    panda .     #  #`,
      solution: 'RUULDLURRU',
      isOptimal: true,
      needs: ['FRUIT IS WORD'],
    }),
    level({
      slug: 'spores',
      name: { en: 'Word of Mouth', zh: '口口相传' },
      nudge: {
        en: 'Let the mushrooms grow into the gap before you ask anyone to read them.',
        zh: '先让“蘑菇”长到句子的空位里，再把它变成“能读的”。',
      },
      grid: `
        rules: 2
        BUG    IS  YOU  #    #    FIRE   IS DEFEAT
        #      #   .    #    fire fire   #  #
        FUNGUS IS  .    .    fire fungus #  #
        #      #   MORE .    .    fire   #  #
        .      .   .    WORD .    fire   #  #
        .      bug .    .    #    .      IS WIN`,
      solution: 'RUURRDLDLUU',
      isOptimal: true,
      needs: ['FUNGUS IS MORE', 'FUNGUS IS WORD'],
    }),
    level({
      slug: 'spelling-bee',
      name: { en: 'Spelling Bee', zh: '小蜜蜂学拼写' },
      nudge: {
        en: 'Letters in a row count as the word that they spell.',
        zh: '字母排成一行也算一个词：W、I、N 拼起来就是终点。',
      },
      grid: `
        rules: 2
        BEE    IS  YOU #  #  # #
        .      .   .   .  .  . flower
        FLOWER IS  @W  .  .  . .
        #      #   #   .  @N . .
        .      .   .   @I .  . .
        .      bee .   .  .  . grass`,
      solution: 'RRUUDRURRUU',
      isOptimal: true,
      needs: ['FLOWER IS WIN'],
    }),
    level({
      slug: 'change-of-initial',
      name: { en: 'Change of Initial', zh: '一字之差' },
      nudge: { en: 'Only one letter stands between a cat and a bat.', zh: 'CAT 是猫，BAT 是蝙蝠，只差一个字母。' },
      grid: `
        rules: 2
        # .   #  #  #  #    #   #
        # @C  @A @T IS YOU  #   #
        . .   #  #  #  #    .   moon
        . .   .  .  .  #    .   .
        . .   @B .  .  #    bat .
        . cat .  .  .  #    .   .
        # #   #  #  #  MOON IS  WIN`,
      solution: 'RURULDLUURUU',
      isOptimal: true,
      needs: ['BAT IS YOU'],
    }),
    level({
      slug: 'bookworm',
      name: { en: 'Bookworm', zh: '书虫' },
      nudge: {
        en: 'Eat the word that is in your way, and then find a way to lose your appetite.',
        zh: '先“吃掉”挡路的“字块”，再想个办法让自己别再吃了。',
      },
      grid: `
        rules: 2
        WORM IS   YOU  # #     #   FRUIT
        #    #    .    # fruit .   IS
        WORM EAT  .    # .     WIN .
        #    #    TEXT . BOOK  #   #
        book worm .    . #     #   #`,
      solution: 'RURRLLUDRRURUL',
      isOptimal: true,
      needs: ['WORM EAT TEXT'],
    }),
    level({
      slug: 'wink',
      name: { en: 'Wink', zh: '藏在里面' },
      nudge: {
        en: 'A word still counts with a spare letter after it.',
        zh: '拼出 WIN 就是终点，后面多一个字母也不要紧。',
      },
      grid: `
        rules: 2
        CRAB  IS   YOU #  #     #
        .     .    .   .  water water
        .     .    .   @W .     water
        .     crab .   .  .     water
        #     #    .   #  #     #
        WATER IS   @S  @I @N    @K
        #     #    .   #  #     #`,
      solution: 'RRRULULDDDURRR',
      isOptimal: true,
      needs: ['WATER IS WIN'],
    }),
    level({
      slug: 'body-language',
      name: { en: 'Body Language', zh: '现身说法' },
      nudge: { en: 'The word CAT is out of reach, but you are a cat.', zh: '“猫”这个字够不着，可你自己就是一只猫呀。' },
      grid: `
        rules: 2
        CAT    IS  YOU #    # FISH IS     WIN
        #      #   .   .    . #    .      fish
        CAT    IS  .   WORD . #    .      .
        #      #   .   .    . #    statue .
        .      cat .   .    . #    #      #
        STATUE IS  .   #    # #    #      #`,
      solution: 'RRRUULDLDDRUU',
      isOptimal: true,
      needs: ['STATUE IS CAT', 'CAT IS WORD'],
    }),
    level({
      slug: 'an-i-for-an-i',
      name: { en: 'An I for an I', zh: '借个字母' },
      nudge: {
        en: 'The letter that you lack is already in use, and it can be used twice.',
        zh: '拼 WIN 还缺一个 I，别的词里正好有，横着竖着都能用。',
      },
      grid: `
        rules: 2
        # #   ROSE #  #   rose
        . #   IS   #  .   .
        . .   .    .  @W  .
        # BUG @I   @S YOU .
        . .   .    .  .   .
        . .   .    @N .   bug
        . .   .    .  .   .`,
      solution: 'LLDLURRRUUULLRRUU',
      isOptimal: true,
      needs: ['ROSE IS WIN'],
    }),
    level({
      slug: 'stage-fright',
      name: { en: 'Stage Fright', zh: '把字吓出来' },
      nudge: {
        en: 'No push gets that word out of its nook, but something behind it could scare it out.',
        zh: '那个字推不出来，可要是“字块”“害怕”它背后的东西呢？',
      },
      grid: `
        rules: 2
        OWL  IS   YOU   #   # HEDGE IS STOP
        #    #    .     #   # hedge #  #
        TEXT FEAR .     .   # WIN   #  #
        #    #    HEDGE .   . .     .  moon
        #    #    .     owl . .     .  .
        #    #    .     .   . .     .  #
        #    #    MOON  IS  . #     #  #`,
      solution: 'LURRDRUUDRDLULDDRRURU',
      isOptimal: true,
      needs: ['TEXT FEAR HEDGE'],
    }),
  ],
};
