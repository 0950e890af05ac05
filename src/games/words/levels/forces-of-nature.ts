import { type Chapter, level } from './level.ts';

export const forcesOfNature: Chapter = {
  slug: 'forces-of-nature',
  name: { en: 'Forces of Nature', zh: '大自然的力量' },
  levels: [
    level({
      slug: 'windfall',
      name: { en: 'Windfall', zh: '瓜熟蒂落' },
      nudge: {
        en: 'You cannot get past the bees, so let the fruit come down to you.',
        zh: '蜜蜂那关过不去，就让“苹果”变成“下落的”，自己掉下来。',
      },
      grid: `
        rules: 2
        PANDA IS    YOU #    leaf fruit leaf
        #     #     .   .    bee  bee   bee
        FRUIT IS    .   .    .    .     .
        #     #     .   FALL .    .     flower
        grass panda .   .    .    .     .
        FRUIT IS    WIN #    BEE  IS    DEFEAT`,
      solution: 'RRURULRRDD',
      isOptimal: true,
      needs: ['FRUIT IS FALL'],
    }),
    level({
      slug: 'bed-of-nails',
      name: { en: 'Bed of Nails', zh: '如履平地' },
      nudge: {
        en: 'You cannot fly, but you can jump and bump a word from below, and a floor of spikes is still a floor.',
        zh: '你飞不起来，但能跳起来把字顶上去；“尖刺”要是“挡路的”，也能当地板。',
      },
      grid: `
        rules: 2
        STAR  IS    WIN    .     #     #    #    #
        #     #     #      CLOUD IS    .    #    #
        sun   .     .      SPIKE #     STOP .    .
        .     .     .      .     .     .    cat  .
        cloud cloud cloud  cloud cloud #    #    #
        .     .     .      .     .     .    star .
        spike spike spike  spike spike #    #    #
        SPIKE IS    DEFEAT #     #     #    #    #
        CAT   IS    YOU    AND   FALL  #    #    #`,
      solution: 'LULLURRR',
      isOptimal: true,
      needs: ['SPIKE IS STOP', 'CLOUD IS STOP'],
    }),
    level({
      slug: 'upside-down',
      name: { en: 'Upside Down', zh: '倒挂金钩' },
      nudge: {
        en: 'Reversed, a bat falls to the ceiling, and its left is its right.',
        zh: '“反着的”“蝙蝠”会往天花板上掉，左右也是反的。',
      },
      grid: `
        rules: 2
        BAT   IS  YOU     AND FALL  #     #     #
        #     #   #       #   #     .     .     moon
        BAT   IS  .       #   .     .     #     #
        #     #   REVERSE .   .     .     .     .
        .     bat .       .   .     .     .     .
        #     #   #       #   spike spike spike spike
        SPIKE IS  DEFEAT  #   #     MOON  IS    WIN`,
      solution: 'RULLLLL',
      isOptimal: true,
      needs: ['BAT IS REVERSE'],
    }),
    level({
      slug: 'gone-to-seed',
      name: { en: 'Gone to Seed', zh: '遍地开花' },
      nudge: {
        en: 'Fire stops you, but it does not stop a flower from spreading.',
        zh: '“火”拦得住你，却拦不住“疯长的”“花”。',
      },
      grid: `
        rules: 2
        BEE    IS  YOU #    # FLOWER IS WIN
        #      #   .   .    . fire   .  .
        FLOWER IS  .   .    . fire   #  flower
        #      #   .   MORE . fire   #  .
        grass  bee .   .    . fire   .  sprout
        #      #   #   #    # FIRE   IS DEFEAT`,
      solution: 'RRURULWRU',
      isOptimal: true,
      needs: ['FLOWER IS MORE'],
    }),
    level({
      slug: 'china-shop',
      name: { en: 'China Shop', zh: '别乱动' },
      nudge: {
        en: 'The panda copies your every step, so back it away from the words until you can make it hold still.',
        zh: '你走一步，“熊猫”也走一步：先让它离字远一点，再把它变成“固定的”。',
      },
      grid: `
        rules: 2
        CAT   AND PANDA IS    YOU   #    # #
        #     #   .     .     .     #    # #
        PANDA IS  .     STILL .     .    . flag
        #     #   cat   .     .     #    # #
        #     #   #     #     #     FLAG # #
        #     #   cake  .     panda IS   . cake
        #     #   .     cake  .     WIN  . .`,
      solution: 'LLRRULRRRR',
      isOptimal: true,
      needs: ['PANDA IS STILL'],
    }),
    level({
      slug: 'haunted-house',
      name: { en: 'Haunted House', zh: '幽灵回家' },
      nudge: {
        en: 'What passes through fences passes through words too, so do your pushing first.',
        zh: '“穿墙的”东西连字也会穿过去，该推的字要先推好。',
      },
      grid: `
        rules: 2
        GHOST IS YOU #       #  FENCE IS    STOP
        #     #  .   .       .  fence .     husk
        GHOST IS .   PHANTOM .  fence .     .
        #     #  .   ghost   .  fence house .
        husk  .  .   HOUSE   .  fence .     .
        .     .  .   .       .  fence husk  .
        #     #  #   .       IS WIN   #     #`,
      solution: 'DDRUUULRRRD',
      isOptimal: true,
      needs: ['GHOST IS PHANTOM'],
    }),
    level({
      slug: 'letterbox',
      name: { en: 'Letterbox', zh: '塞进墙里' },
      nudge: {
        en: 'You need not go into the wall yourself: only the word must.',
        zh: '你不用进墙里去，只要“字块”是“穿墙的”就行。',
      },
      grid: `
        rules: 2
        MOUSE IS    YOU     #   # BRICK IS    STOP
        #     #     .       .   . brick CAKE  brick
        TEXT  IS    .       .   . brick IS    brick
        #     #     PHANTOM .   . brick brick brick
        .     .     .       WIN . .     .     .
        .     mouse .       .   . .     .     cake`,
      solution: 'RUUDRRRDRURD',
      isOptimal: true,
      needs: ['TEXT IS PHANTOM'],
    }),
    level({
      slug: 'overprint',
      name: { en: 'Overprint', zh: '叠罗汉' },
      nudge: {
        en: 'A word that meets no obstacle pushes nothing out of its place.',
        zh: '“穿墙的”“字块”不会顶走别的字，而叠在一起的字都算数。',
      },
      grid: `
        rules: 2
        #     #  .   #       #   #     #
        TEXT  IS .   .       .   .     husk
        #     #  .   PHANTOM WIN .     .
        GHOST IS YOU .       .   ghost .`,
      solution: 'LLUDRRULULDRDL',
      isOptimal: true,
      needs: ['TEXT IS PHANTOM'],
    }),
    level({
      slug: 'bookend',
      name: { en: 'Bookend', zh: '垫一本书' },
      nudge: {
        en: 'Falling words will land in a row, but your own sentence needs something to stand on first.',
        zh: '“字块”落下去正好排成一行，不过先得给你自己的句子垫点东西。',
      },
      grid: `
        rules: 2
        #    OWL  IS   YOU # MOON .  .
        #    #    .    #   # .    .  WIN
        .    .    .    .   # .    IS .
        .    book .    .   # .    .  .
        .    owl  FALL .   # #    #  #
        #    #    .    .   . moon .  .
        TEXT IS   .    #   # BOOK IS PUSH`,
      solution: 'ULURDRUDDDRRR',
      isOptimal: true,
      needs: ['TEXT IS FALL'],
    }),
    level({
      slug: 'stand-well-back',
      name: { en: 'Stand Well Back', zh: '小心烟花' },
      nudge: {
        en: 'Two BOOMs reach one cell all round, so push the rocket with something long.',
        zh: '两个“爆炸的”会炸到周围一圈，推“火箭”的时候，中间得隔点东西。',
      },
      grid: `
        rules: 2
        BRICK  IS    STOP   #  #    #     #    #
        .      .     .      .  .    brick .    .
        .      box   .      .  fire brick gem  .
        .      .     rocket .  .    brick .    .
        .      mouse .      .  .    brick .    .
        ROCKET AND   BOX    IS PUSH #     #    #
        MOUSE  IS    YOU    #  #    GEM   IS   WIN
        ROCKET ON    FIRE   IS BOOM AND   BOOM #`,
      solution: 'RULLURRRRRR',
      isOptimal: true,
      needs: ['ROCKET ON FIRE IS BOOM AND BOOM'],
    }),
    level({
      slug: 'unsinkable',
      name: { en: 'Unsinkable', zh: '不沉的船' },
      nudge: {
        en: 'A safe boat mops up any amount of water, but in the end it is in your way.',
        zh: '“安全的”“小船”多少水都填得平，可到了最后，它反倒挡你的路。',
      },
      grid: `
        rules: 2
        DUCK IS   YOU  #    #     WATER IS    SINK
        #    #    .    .    water water water reed
        BOAT IS   .    .    water water water house
        #    #    .    boat water water water .
        .    .    SAFE .    water water water .
        reed duck .    .    water water water reed
        BOAT IS   PUSH #    #     HOUSE IS    WIN`,
      solution: 'RUURRLLURDRRRRU',
      isOptimal: true,
      needs: ['BOAT IS SAFE'],
    }),
    level({
      slug: 'controlled-burn',
      name: { en: 'Controlled Burn', zh: '火候' },
      nudge: {
        en: 'Let the fire clear the vines, and turn it into something nicer before it reaches the cake.',
        zh: '让“火”烧掉“藤蔓”，趁它还没烧到“蛋糕”，赶紧把它变成别的。',
      },
      grid: `
        rules: 2
        FOX  IS  YOU    #    #    CAKE IS   WIN
        #    #   .      #    #    fire .    .
        FIRE IS  .      #    #    #    #    vine
        #    #   MORE   .    .    #    vine vine
        .    .   .      ROSE .    vine vine #
        .    fox .      .    .    #    vine cake
        VINE IS  DEFEAT #    #    FIRE IS   HOT
        VINE AND FOX    AND  CAKE IS   MELT #`,
      solution: 'RRRULDLURRDULLURRDRRDR',
      isOptimal: true,
      needs: ['FIRE IS MORE', 'FIRE IS ROSE'],
    }),
  ],
};
