import { type Chapter, level } from './level.ts';

export const smallPrint: Chapter = {
  slug: 'small-print',
  name: { en: 'Small Print', zh: '附加条款' },
  levels: [
    level({
      slug: 'objection',
      name: { en: 'Objection', zh: '我反对' },
      nudge: {
        en: 'NOT beats any rule, so move it to where it helps.',
        zh: '一个否定能压过任何规则，把它挪到用得着的地方。',
      },
      grid: `
        WALL IS STOP #    #   CAT  IS    YOU
        #    #  .    #    #   #    #     #
        WALL IS .    STOP #   wall grass .
        #    #  .    .    .   wall .     .
        #    #  .    .    .   wall .     .
        FLAG IS NOT  WIN  .   wall flag  .
        #    #  .    .    cat wall .     grass`,
      solution: 'LLUUURRDDLRRR',
      isOptimal: true,
      earlier: [{ key: '4a287915-208', solution: 'LDLLUUUUDRRDDLRRRRRUUU' }],
    }),
    level({
      slug: 'eye-contact',
      name: { en: 'Eye Contact', zh: '四目相对' },
      nudge: {
        en: 'Things face the way they last went, so which way of moving the fox leaves it looking at you?',
        zh: '东西总是朝着它刚才走的方向：怎样挪动狐狸，它才会看着你？',
      },
      grid: `
        FOX   FACING CAT  IS   LOVE # CAT  IS YOU
        #     #      .    .    .    # #    #  #
        FOX   IS     PUSH .    .    . fox  .  grass
        #     #      .    .    .    # #    #  #
        grass .      .    PULL .    # FOX  IS STOP
        .     cat    .    .    .    # LOVE IS WIN`,
      solution: 'RRRULDLUURRURLR',
      isOptimal: true,
    }),
    level({
      slug: 'lantern',
      name: { en: 'Lantern', zh: '提灯夜行' },
      nudge: {
        en: 'The star keeps you safe on the way, but it must not be there at the end.',
        zh: '一路上靠星星护着你，到了终点却得让它离远些。',
      },
      grid: `
        SKULL NOT  NEAR STAR  IS    DEFEAT #     #     #
        .     .    .    skull skull skull  skull skull skull
        .     star .    skull skull skull  skull skull skull
        cat   .    .    skull skull skull  skull skull skull
        #     #    #    #     #     #      skull skull skull
        CAT   IS   YOU  #     skull skull  skull skull skull
        STAR  IS   PUSH #     flag  skull  skull skull skull
        #     #    #    #     skull skull  skull skull skull
        FLAG  NOT  NEAR STAR  IS    WIN    #     #     #`,
      solution: 'URRRRRURDDDDLDL',
      isOptimal: true,
    }),
    level({
      slug: 'pen-pals',
      name: { en: 'Pen Pals', zh: '心有灵犀' },
      nudge: {
        en: 'Whatever one cat steps on could arrive wherever the other stands.',
        zh: '一只猫踩到的东西，可以出现在另一只猫脚下。',
      },
      grid: `
        STAR NEAR TREE IS   FLAG # CAT  IS YOU
        #    #    .    .    .    # .    .  tree
        CAT  IS   .    .    .    # .    .  .
        #    #    .    TELE .    # .    .  .
        .    .    .    .    .    # .    #  .
        .    star .    cat  .    # cat  .  .
        TREE IS   STOP #    #    # FLAG IS WIN`,
      solution: 'RRUULDLUDLUULRDW',
      isOptimal: true,
    }),
    level({
      slug: 'the-loophole',
      name: { en: 'The Loophole', zh: '钻空子' },
      nudge: {
        en: 'A condition weakens any rule that it is put in front of.',
        zh: '不管哪条规则，前面加上条件就没那么管用了。',
      },
      grid: `
        CAT IS   YOU   #     #      #     #     #
        .   cat  .     #     #      #     #     #
        .   FLAG ON    GRASS IS     WIN   #     #
        .   .    .     .     skull  skull .     .
        .   .    .     .     skull  skull grass .
        .   .    SKULL IS    DEFEAT #     .     grass`,
      solution: 'DDUURDDRDLULDULDRRRRRR',
      isOptimal: true,
      earlier: [{ key: '62533955-199', solution: 'UULUURDURDDDRDLUUULDDDRDLULDRRURRRRRR' }],
    }),
    level({
      slug: 'self-denial',
      name: { en: 'Self-Denial', zh: '白树非树' },
      nudge: {
        en: 'A tree that is a tree cannot become anything else, but it can still be denied.',
        zh: '“树是树”让树变不成别的东西，却挡不住你否认它。',
      },
      grid: `
        TREE  IS   TREE #    #   #    FLAG IS    WIN
        #     #    .    .    .   tree tree .     grass
        .     .    .    IS   .   tree tree .     .
        .     .    NOT  .    .   tree tree flag  .
        .     TREE .    FLAG .   tree tree .     .
        grass .    .    .    cat tree tree grass .
        #     #    #    #    #   #    #    #     #
        CAT   IS   YOU  #    #   #    TREE IS    STOP`,
      solution: 'UUULDDLDLLURDRURRRRRU',
      isOptimal: true,
    }),
    level({
      slug: 'good-company',
      name: { en: 'Good Company', zh: '结伴同行' },
      nudge: {
        en: 'A cat needs something in its cell at every step, and it could be another cat.',
        zh: '猫每走一步，身边都得有个伴，另一只猫也算。',
      },
      grid: `
        LONELY CAT   IS    DEFEAT    #     #         CAT  IS YOU
        .      .     .     .         .     .         .    .  .
        .      grass grass grass     .     grass     .    .  .
        .      grass grass grass     grass grass     .    .  .
        .      grass grass grass+cat .     grass     .    .  flag
        .      tree  grass grass     .     grass+cat .    .  .
        .      grass grass grass     tree  .         .    .  .
        .      .     .     .         .     .         .    .  .
        TREE   IS    STOP  #         #     #         FLAG IS WIN`,
      solution: 'UULLDDDRRUULLDDRRRRRRR',
      isOptimal: true,
    }),
    level({
      slug: 'anything-but',
      name: { en: 'Anything But', zh: '除此之外' },
      nudge: {
        en: 'Everything that is not a rock includes the trees, and the flag as well.',
        zh: '“不是石头的东西”包括树，也包括旗子。',
      },
      grid: `
        CAT IS  YOU  #   #    #    FLAG IS   WIN
        .   .   .    .   .    tree .    .    .
        .   NOT .    cat .    tree .    .    .
        .   .   .    .   rock tree .    flag .
        .   .   #    #   #    tree .    .    .
        .   .   ROCK IS  PUSH #    .    .    .
        .   .   #    #   #    #    TREE IS   STOP`,
      solution: 'ULLDDDURRRURRURRDDLLLLLLULDDD',
      isOptimal: true,
    }),
    level({
      slug: 'sowing-season',
      name: { en: 'Sowing Season', zh: '种瓜得瓜' },
      nudge: {
        en: 'Each rock becomes what the sentence says when it reaches the grass, and you need two crops.',
        zh: '石头到了草地上，句子说什么就变成什么，而你需要两样收成。',
      },
      grid: `
        DOOR IS  SHUT  AND   STOP # KEY  IS   OPEN
        #    #   #     #     .    # #    #    #
        ROCK ON  GRASS IS    KEY  # #    .    .
        #    #   #     #     .    # #    FLAG .
        #    .   rock  grass .    . door .    .
        #    .   rock  .     .    # #    #    #
        #    cat .     .     .    # FLAG IS   WIN
        #    #   #     #     #    # #    #    #
        ROCK AND KEY   IS    PUSH # CAT  IS   YOU`,
      solution: 'UURRRUUDDRRRRUULDRDLLLLDLDLULURDRRUUDL',
      isOptimal: true,
    }),
  ],
};
