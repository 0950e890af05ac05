import { type Chapter, level } from './level.ts';

export const betweenTheLines: Chapter = {
  slug: 'between-the-lines',
  name: { en: 'Between the Lines', zh: '言外之意' },
  levels: [
    level({
      slug: 'in-person',
      name: { en: 'In Person', zh: '亲自出马' },
      nudge: {
        en: 'Your name is needed elsewhere, so take its place, and do not let your sentence get away from you.',
        zh: '“猫”这个字别处要用，你就亲自顶上，推着自己的句子往前走。',
      },
      grid: `
        rules: 2
        CAT IS  .  #    #     #    FIRE IS DEFEAT
        #   #   .  WORD .     #    #    #  #
        .   .   .  .    .     #    #    #  #
        .   CAT IS YOU  fire  fire .    .  .
        cat #   .  IS   FLOAT #    IS   #  #
        #   #   #  #    #     #    WIN  #  #`,
      solution: 'URURRRULDLUDDRRRR',
      isOptimal: true,
      needs: ['CAT IS FLOAT', 'CAT IS WORD'],
    }),
    level({
      slug: 'writing-on-the-wall',
      name: { en: 'The Writing on the Wall', zh: '墙上的字' },
      nudge: {
        en: 'There is one word that the brick could usefully write, and you cannot spare it, only share it.',
        zh: '“砖头”该“写出”的那个字你正用着：不能让出去，但可以合用。',
      },
      grid: `
        rules: 2
        BRICK IS    STOP  #   # GEM IS    WIN
        #     #     #     #   # #   #     #
        .     .     .     .   . #   GEM   #
        .     WRITE cat   .   . #   IS    #
        .     .     BRICK .   . #   brick #
        .     CAT   IS    YOU . #   #     #
        .     .     .     .   . #   gem   #`,
      solution: 'ULLDRRURDRDLRDDLU',
      isOptimal: true,
      needs: ['BRICK WRITE YOU'],
    }),
    level({
      slug: 'phoenix',
      name: { en: 'Phoenix', zh: '浴火重生' },
      nudge: {
        en: 'You will not survive the blast, so say what you leave behind, with the only other bird that there is.',
        zh: '这一炸躲不过，那就让“鸟”“藏着”“鸟”：少的那个字，你自己来当。',
      },
      grid: `
        rules: 2
        BIRD  ON  FIRE IS  BOOM AND   BOOM #
        SUN   IS  WIN  #   #    #     #    #
        .     .   .    .   .    #     .    sun
        .     .   .    .   fire brick .    .
        .     HAS BIRD .   .    #     .    .
        .     .   .    .   bird #     #    #
        BRICK IS  STOP #   #    #     #    #
        BIRD  IS  YOU  AND WORD #     #    #`,
      solution: 'LLUDLLURRDRURURRRU',
      isOptimal: true,
      needs: ['BIRD HAS BIRD'],
    }),
    level({
      slug: 'unwritten-law',
      name: { en: 'Unwritten Law', zh: '不成文的规矩' },
      nudge: {
        en: 'Words have one rule that is worth copying, and you have another.',
        zh: '“字块”有一条规则值得“模仿”，你也有一条。',
      },
      grid: `
        rules: 2
        # BOX  #     #  #   BOX IS  STOP
        . .    .     .  #   #   #   #
        . .    .     .  #   #   #   WIN
        . .    MIMIC .  #   GEM IS  .
        . TEXT .     .  #   #   #   #
        . crab .     .  box .   gem .
        # #    CRAB  IS YOU #   #   #`,
      solution: 'UULURURDDDDDDLLDRURDRDRRR',
      isOptimal: true,
      needs: ['BOX MIMIC TEXT', 'TEXT MIMIC CRAB'],
    }),
    level({
      slug: 'dead-weight',
      name: { en: 'Dead Weight', zh: '字字千斤' },
      nudge: {
        en: 'Your own sentence is a bridge, and its middle word could hold up another, once the pit is filled in the right order.',
        zh: '先按顺序把坑填平，再把自己的句子推上去：中间那个“是”还能竖着用。',
      },
      grid: `
        rules: 2
        .    .   .    GEM . gem .   . .
        .    .   #    #   . WIN AND . .
        .    .   .    .   . #   #   . .
        .    BEE IS   YOU . .   bee . .
        #    #   #    #   . #   #   # #
        TEXT IS  FALL #   . #   #   # #`,
      solution: 'LLUURRRRDDLRLLLLULLLLDRRLUUURRRR',
      isOptimal: true,
      needs: ['GEM IS WIN'],
    }),
  ],
};
