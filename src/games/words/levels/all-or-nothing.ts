import { type Chapter, level } from './level.ts';

export const allOrNothing: Chapter = {
  slug: 'all-or-nothing',
  name: { en: 'All or Nothing', zh: '万物与空无' },
  levels: [
    level({
      slug: 'signature',
      name: { en: 'Signature', zh: '签名' },
      nudge: {
        en: 'The missing word is your own name, and you can write it wherever you stand.',
        zh: '缺的那个字就是你的名字，站在哪里就能写在哪里。',
      },
      grid: `
        CAT   IS   YOU  # #     SKULL IS    DEFEAT #
        #     #    .    . .     #     #     #      #
        CAT   MAKE .    . .     #     #     #      #
        #     #    .    . .     skull skull IS     WIN
        grass .    TEXT . .     #     #     #      #
        .     cat  .    . grass #     #     #      #`,
      solution: 'RUURRDLLURR',
      isOptimal: true,
    }),
    level({
      slug: 'pandoras-box',
      name: { en: "Pandora's Box", zh: '潘多拉的盒子' },
      nudge: {
        en: 'The box holds everything, good and bad: shut it before you sort them.',
        zh: '盒子里好的坏的全都有，先把它关上，再来挑拣。',
      },
      grid: `
        SKULL IS  DEFEAT AND PUSH # CAT   IS    YOU
        #     #   .      .   .    . floor floor floor
        BOX   IS  .      .   .    . floor box   floor
        #     #   .      .   .    . floor floor floor
        grass .   .      ALL .    . .     .     .
        .     cat .      .   .    # FLAG  IS    WIN`,
      solution: 'RRURULDLUURRRRR',
      isOptimal: true,
    }),
    level({
      slug: 'nobody-home',
      name: { en: 'Nobody Home', zh: '空城计' },
      nudge: {
        en: 'There is nothing in the sealed room, and nothing can be you.',
        zh: '密室里空无一物，而“空地”也可以是你。',
      },
      grid: `
        floor     floor       floor      #  #   #   # # FLAG
        floor     floor+EMPTY floor      #  .   .   . # IS
        floor     floor       floor      #  .   .   . . .
        floor+cat floor       floor      #  .   WIN . . .
        floor     floor       floor+flag #  .   .   . . .
        floor     floor       #          #  #   #   # # #
        floor     floor+AND   CAT        IS YOU #   # # #`,
      solution: 'RRUULULDDDDDRRUR',
      isOptimal: true,
    }),
    level({
      slug: 'creeper',
      name: { en: 'Creeper', zh: '春风吹又生' },
      nudge: {
        en: 'Grass grows beside whatever the sentence names, so what would keep it growing?',
        zh: '句子点到谁，草就长在谁旁边：点到谁才能一直长下去？',
      },
      grid: `
        EMPTY     IS    STOP  #           #     # CAT  IS   YOU
        #         floor floor floor       floor . .    .    .
        #         #     floor #           #     # .    .    .
        EMPTY     NEAR  TREE  IS          GRASS # .    .    .
        #         #     floor #           #     # .    flag .
        floor     floor floor floor       floor . .    .    .
        floor     floor floor floor+GRASS floor . .    tree .
        floor+cat floor floor floor       floor . .    .    .
        #         #     #     #           #     # FLAG IS   WIN`,
      solution: 'RRRURULDLUUDRRRRRU',
      isOptimal: true,
    }),
    level({
      slug: 'touching-words',
      name: { en: 'Touching Words', zh: '咬文嚼字' },
      nudge: {
        en: 'Words slide away from you because of a rule that nobody wrote down.',
        zh: '字总是被你推走，是因为有一条没写出来的规则。',
      },
      grid: `
        CAT   IS  YOU #    TEXT IS  WIN
        #     #   #   .    .    #   #
        grass .   .   .    .    .   .
        .     .   IS  .    .    NOT .
        .     .   .   PUSH .    .   .
        .     cat .   .    #    .   grass`,
      solution: 'UURRLDDRURUULLDRDRRURULL',
      isOptimal: true,
    }),
    level({
      slug: 'the-eraser',
      name: { en: 'The Eraser', zh: '橡皮擦' },
      nudge: {
        en: 'Two words in one cell both count, and this pair rubs out whatever it describes.',
        zh: '叠在一格里的两个字都算数，这一对说到谁，谁就消失。',
      },
      grid: `
        CAT   IS YOU #        #   #    TREE  IS   STOP
        #     #  .   .        .   tree skull .    grass
        TREE  IS .   .        .   tree skull .    .
        #     .  .   HOT+MELT cat tree skull .    .
        #     .  .   .        .   tree skull .    grass
        FLAG  IS .   .        .   tree skull .    .
        SKULL IS .   .        .   tree skull flag .
        #     #  #   #        #   #    FLAG  IS   WIN
        #     #  #   #        #   #    SKULL IS   DEFEAT`,
      solution: 'LDLURUULDDLDRURDDRDLRRRR',
      isOptimal: true,
      earlier: [{ key: '1ac1b8c1-293', solution: 'ULUURULULDDDLDRURDDDRDLRURRRRUUUU' }],
    }),
  ],
};
