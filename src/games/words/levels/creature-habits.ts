import { type Chapter, level } from './level.ts';

export const creatureHabits: Chapter = {
  slug: 'creature-habits',
  name: { en: 'Creature Habits', zh: '各有脾气' },
  levels: [
    level({
      slug: 'dont-look-down',
      name: { en: "Don't Look Down", zh: '别往下看' },
      nudge: {
        en: 'As in a cartoon, you could fall only when you stop to think about it.',
        zh: '就像动画片里那样：只在“等待时”才往下掉。',
      },
      grid: `
        rules: 2
        .     .     .     #   #    # FOX   IS YOU
        .     .     .     .   .    # #     #  #
        .     cliff .     fox IDLE . FOX   IS FALL
        .     cliff .     #   #    # #     #  #
        spike cliff spike #   #    # CLIFF IS STOP
        gem   cliff spike #   #    # GEM   IS WIN
        #     #     #     #   #    # SPIKE IS DEFEAT`,
      solution: 'RULLLLW',
      isOptimal: true,
      needs: ['IDLE FOX IS FALL'],
    }),
    level({
      slug: 'moon-gazing',
      name: { en: 'Moon Gazing', zh: '拨云见月' },
      nudge: {
        en: 'Draw the cloud aside, and then turn to look.',
        zh: '先把“云”拉到一边，再转过身来，就能“看见”“月亮”了。',
      },
      grid: `
        rules: 2
        OWL   SEEING MOON IS    WIN   #    #
        .     .      .    .     #     star .
        .     .      .    cloud water .    moon
        .     owl    .    .     #     .    star
        .     .      .    .     #     #    #
        CLOUD IS     PULL #     OWL   IS   YOU
        WATER IS     SINK #     #     #    #`,
      solution: 'RRDLUUR',
      isOptimal: true,
      needs: ['OWL SEEING MOON IS WIN'],
    }),
    level({
      slug: 'last-duck',
      name: { en: 'One of a Kind', zh: '独一无二' },
      nudge: {
        en: 'WITHOUT looks only for others: a duck does not count itself.',
        zh: '“没了”只看别的“鸭子”，自己不算在里面。',
      },
      grid: `
        rules: 2
        DUCK WITHOUT DUCK IS   WIN #    #
        .    .       .    .    .   .    reed
        .    duck    .    duck .   duck .
        .    .       .    .    .   .    .
        reed .       .    bog  .   .    .
        DUCK IS      YOU  #    BOG IS   SINK`,
      solution: 'RRRLLLDD',
      isOptimal: true,
      needs: ['DUCK WITHOUT DUCK IS WIN', 'BOG IS SINK'],
    }),
    level({
      slug: 'medusa',
      name: { en: 'Medusa', zh: '不许看' },
      nudge: {
        en: 'You must walk towards the eye without ever facing it.',
        zh: '要朝“眼睛”走过去，又不能“看见”它，那就倒着走。',
      },
      grid: `
        rules: 2
        FOX    SEEING EYE IS      STATUE #   #   #
        #      #      .   .       #      #   #   #
        FOX    IS     .   .       .      .   gem eye
        #      #      .   REVERSE .      #   #   #
        statue fox    .   .       .      #   .   statue
        FOX    IS     YOU #       #      GEM IS  WIN`,
      solution: 'RRURULLLL',
      isOptimal: true,
      needs: ['FOX IS REVERSE'],
    }),
    level({
      slug: 'panda-lunch',
      name: { en: 'Lunch Break', zh: '开饭啦' },
      nudge: { en: 'Nothing can stop you once it is on the menu.', zh: '再“挡路的”东西，“吃掉”就不挡路了。' },
      grid: `
        rules: 2
        PANDA IS    YOU #    #    REED  IS    STOP
        #     #     .   .    reed reed  reed  reed
        PANDA EAT   .   .    reed reed  reed  reed
        #     #     .   REED .    reed  house reed
        .     panda .   .    .    reed  reed  reed
        #     #     #   #    #    HOUSE IS    WIN`,
      solution: 'RRRULDLURRRR',
      isOptimal: true,
      needs: ['PANDA EAT REED'],
    }),
    level({
      slug: 'copycat',
      name: { en: 'Copycat', zh: '照猫画鸟' },
      nudge: { en: 'Whatever is said of the bird could be said of you.', zh: '“模仿”“鸟”，鸟会的本事你就都会了。' },
      grid: `
        rules: 2
        CAT   IS    YOU #    #     BIRD  IS    FLOAT
        #     #     .   .    .     water water .
        CAT   MIMIC .   BIRD .     water water bird
        #     #     .   .    .     water water .
        .     cat   .   .    .     water water cloud
        #     #     #   #    #     WATER IS    SINK
        CLOUD IS    WIN AND  FLOAT #     #     #`,
      solution: 'RRRUULRRRRDD',
      isOptimal: true,
      needs: ['CAT MIMIC BIRD'],
    }),
    level({
      slug: 'clean-plate',
      name: { en: 'Clean Plate', zh: '光盘行动' },
      nudge: {
        en: 'Every cake must go, but one of them has a job to do before you collect the rest.',
        zh: '“蛋糕”一块也不能剩，不过变成“奖品”之前，有一块还另有用处。',
      },
      grid: `
        rules: 2
        MOUSE  WITHOUT CAKE  IS WIN   #     #
        #      #       .     #  cake  #     #
        CAKE   IS      PUSH  .  .     #     #
        #      #       BONUS .  cake  water cake
        flower mouse   .     .  .     #     #
        MOUSE  IS      YOU   #  WATER IS    SINK`,
      solution: 'RRURLDLURRRRLLUU',
      isOptimal: true,
      needs: ['CAKE IS BONUS'],
    }),
    level({
      slug: 'compass',
      name: { en: 'Compass', zh: '指南针' },
      nudge: {
        en: 'The arrows turn to whatever they follow, and at present that is you.',
        zh: '“箭头”“盯着”谁就指向谁，现在它们盯的是你。',
      },
      grid: `
        rules: 2
        CRAB  IS     YOU  #    #       ARROW   IS      SHIFT
        #     #      .    #    #       #       gem     #
        ARROW FOLLOW CRAB #    #       arrow:l arrow:d #
        #     #      .    .    #       arrow:d #       #
        .     GEM    .    .    arrow:l arrow:l #       #
        .     .      .    crab #       GEM     IS      WIN`,
      solution: 'LLLURDRUURDRRWR',
      isOptimal: true,
      needs: ['ARROW FOLLOW GEM'],
    }),
    level({
      slug: 'sheepdog',
      name: { en: 'Sheepdog', zh: '猫赶老鼠' },
      nudge: {
        en: 'The mouse runs straight away from you, and it is the key to the door.',
        zh: '“老鼠”“害怕”你，你一挨近它就跑，而它正是“开锁的”。',
      },
      grid: `
        rules: 2
        MOUSE FEAR CAT   #   CAT  IS   YOU
        .     .    .     .   #    .    grass
        .     .    mouse .   #    .    .
        .     .    .     .   door fish .
        .     .    cat   .   #    .    .
        DOOR  IS   SHUT  AND STOP #    #
        MOUSE IS   OPEN  #   FISH IS   WIN`,
      solution: 'LUURRULDDRRR',
      isOptimal: true,
      needs: ['MOUSE FEAR CAT'],
    }),
    level({
      slug: 'scaredy-cat',
      name: { en: 'Scaredy-Cat', zh: '吓一跳' },
      nudge: {
        en: 'A fright gives you a second step before the spikes can hurt: put the bug where it will scare you the right way.',
        zh: '一“害怕”就会多跳一步，“尖刺”来不及扎你：先把“瓢虫”摆对地方。',
      },
      grid: `
        rules: 2
        CAT IS   YOU  #   #   FISH  IS    WIN
        #   #    .    .   .   spike spike spike
        CAT FEAR .    BUG .   spike spike spike
        #   #    .    .   bug spike spike spike
        .   .    .    .   .   spike spike spike
        cat .    .    #   #   .     .     fish
        BUG IS   PUSH #   #   SPIKE IS    DEFEAT`,
      solution: 'RRURURULDDRRRR',
      isOptimal: true,
      needs: ['CAT FEAR BUG'],
    }),
  ],
};
