import { type Chapter, level } from './level.ts';

export const theBigPicture: Chapter = {
  slug: 'the-big-picture',
  name: { en: 'The Big Picture', zh: '放眼全局' },
  levels: [
    level({
      slug: 'one-of-us',
      name: { en: 'One of Us', zh: '欢迎入队' },
      nudge: {
        en: 'Whoever joins the group is you, even the prize.',
        zh: '谁进了“一队”，谁就是“你”，“宝石”也不例外。',
      },
      grid: `
        rules: 2
        GROUP IS  YOU  #     #     GEM IS  WIN
        #     #   .    .     .     #   #   #
        GEM   IS  .    .     .     #   gem #
        #     #   .    GROUP .     #   #   #
        .     owl .    .     .     .   .   duck
        OWL   AND DUCK IS    GROUP #   #   #`,
      solution: 'RRURUL',
      isOptimal: true,
      needs: ['GEM IS GROUP'],
    }),
    level({
      slug: 'heatwave',
      name: { en: 'Heatwave', zh: '热浪' },
      nudge: { en: 'The level itself touches everything that is in it.', zh: '“关卡”本身和里面的每样东西都挨在一起。' },
      grid: `
        rules: 2
        DUCK  IS YOU  #    #    SUN IS  WIN
        #     #  .    .    .    ice ice .
        LEVEL IS .    HOT  .    ice ice sun
        #     #  .    .    .    ice ice .
        .     .  .    duck .    ice ice .
        ICE   IS STOP AND  MELT #   #   #`,
      solution: 'RUULRRRR',
      isOptimal: true,
      needs: ['LEVEL IS HOT'],
    }),
    level({
      slug: 'the-whole-world',
      name: { en: 'The Whole World', zh: '我就是世界' },
      nudge: {
        en: 'Only one thing here is already touching the gem.',
        zh: '有一样东西早就碰到“宝石”了，那就是“关卡”自己。',
      },
      grid: `
        rules: 2
        GEM IS    WIN   #   # #     #
        .   .     .     .   # gem   #
        .   .     LEVEL .   # #     #
        .   .     .     .   . .     .
        .   MOUSE IS    YOU . mouse .
        #   .     #     #   # #     #`,
      solution: 'ULLULULDD',
      isOptimal: true,
      needs: ['LEVEL IS YOU'],
    }),
    level({
      slug: 'group-photo',
      name: { en: 'Group Photo', zh: '大合影' },
      nudge: {
        en: 'You must be near one of every member, and one member is never going to come.',
        zh: '“一队”的每种成员都得在你身边，可有一位是怎么也来不了的。',
      },
      grid: `
        rules: 2
        PANDA  NEAR GROUP IS WIN   #     crab  #
        .      .    .     .  .     #     #     #
        duck   .    .     .  .     .     CRAB  .
        .      .    panda .  owl   .     IS    #
        flower .    .     .  .     #     GROUP #
        DUCK   AND  OWL   IS GROUP #     #     #
        GROUP  IS   PUSH  #  #     PANDA IS    YOU`,
      solution: 'RURRRLDLLLL',
      isOptimal: true,
      needs: ['DUCK AND OWL IS GROUP'],
    }),
    level({
      slug: 'power-cut',
      name: { en: 'Live Wire', zh: '通电' },
      nudge: {
        en: 'The power that lights the lamp also shuts the fence, so mind which side you are on.',
        zh: '“通电时”“灯笼”才是“终点”，可“栅栏”也会挡路：想好自己该站在哪一边。',
      },
      grid: `
        rules: 2
        COG     ON    TILE IS   POWER #     #    #
        .       .     .    .    fence .     .    .
        .       .     .    tile fence .     lamp .
        .       robot cog  .    fence .     .    .
        .       .     .    .    fence .     .    .
        POWERED FENCE IS   STOP #     COG   IS   PUSH
        POWERED LAMP  IS   WIN  #     ROBOT IS   YOU`,
      solution: 'RRDRURULRR',
      isOptimal: true,
      needs: ['COG ON TILE IS POWER'],
    }),
    level({
      slug: 'look-over-there',
      name: { en: 'Look Over There', zh: '声东击西' },
      nudge: {
        en: 'The eye sets off the alarm, unless it has something better to look at.',
        zh: '“眼睛”一“看见”你就通电，给它找点更好看的东西“盯着”吧。',
      },
      grid: `
        rules: 2
        EYE     SEEING MOUSE IS     POWER #     #  #
        #       #      .     #      #     eye:d .  cake
        EYE     FOLLOW .     #      #     .     #  #
        #       #      .     .      #     .     #  #
        .       CAKE   .     .      .     .     .  house
        .       mouse  .     .      #     HOUSE IS WIN
        #       #      #     #      #     MOUSE IS YOU
        POWERED MOUSE  IS    DEFEAT #     #     #  #`,
      solution: 'LURDRUURDRRRR',
      isOptimal: true,
      needs: ['EYE FOLLOW CAKE'],
    }),
    level({
      slug: 'the-floor-is-lava',
      name: { en: 'The Floor Is Lava', zh: '地板好烫' },
      nudge: {
        en: 'Get off the floor before you heat it, and let it cool before you land.',
        zh: '先飘起来，再把“关卡”变成“滚烫的”，等它凉了再落地。',
      },
      grid: `
        rules: 2
        #     #   .     #    #    ICE  IS  STOP
        DUCK  IS  .     .    .    ice  ice .
        #     #   FLOAT .    .    ice  ice sun
        #     .   .     duck .    ice  ice .
        #     #   HOT   .    .    ice  ice .
        LEVEL IS  .     .    #    SUN  IS  WIN
        #     #   .     #    #    DUCK IS  YOU
        DUCK  AND ICE   IS   MELT #    #   #`,
      solution: 'LUDDDUUUURRRRRD',
      isOptimal: true,
      needs: ['DUCK IS FLOAT', 'LEVEL IS HOT'],
    }),
    level({
      slug: 'mood-swings',
      name: { en: 'Mood Swings', zh: '喜怒无常' },
      nudge: {
        en: 'Annoy the bee until it comes out of the fire, and then make up.',
        zh: '先让“蜜蜂”变成“生气的”，等它飞出火海，再哄它开心。',
      },
      grid: `
        rules: 2
        BEE   FEELING ANGRY IS    MOVE #    #    #
        #     #       .     .     .    fire fire fire
        BEE   IS      .     .     .    fire fire fire+bee:l
        #     #       ANGRY .     .    fire fire fire
        .     .       .     HAPPY .    fire fire fire
        .     panda   .     .     .    #    #    #
        BEE   FEELING HAPPY IS    WIN  #    #    #
        PANDA IS      YOU   #     #    FIRE IS   DEFEAT`,
      solution: 'RRUUDLUWWWUR',
      isOptimal: true,
      needs: ['BEE IS ANGRY'],
    }),
  ],
};
