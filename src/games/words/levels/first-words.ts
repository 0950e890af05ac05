import { type Chapter, level } from './level.ts';

export const firstWords: Chapter = {
  slug: 'first-words',
  name: { en: 'First Words', zh: '开口说话' },
  levels: [
    level({
      slug: 'garden-path',
      name: { en: 'Garden Path', zh: '花园小径' },
      nudge: { en: 'You are the cat: follow the path to the flag.', zh: '你就是猫，沿着小路走到旗子那里。' },
      grid: `
        CAT   IS    YOU   .     FLAG  IS    WIN
        .     .     .     .     .     .     .
        .     cat   floor floor .     grass .
        .     .     .     floor .     .     .
        grass .     .     floor floor flag  .
        .     grass .     .     .     .     grass`,
      solution: 'RRRRDD',
      isOptimal: true,
    }),
    level({
      slug: 'the-missing-word',
      name: { en: 'The Missing Word', zh: '还差一个字' },
      nudge: {
        en: 'Words can be pushed, and three in a line make a rule.',
        zh: '字是可以推的，三个字连成一行就是一条规则。',
      },
      grid: `
        CAT   IS    YOU  .    .    .    grass
        .     .     .    .    .    .    .
        .     .     FLAG IS   .    .    .
        grass .     .    .    .    .    .
        .     cat   .    .    WIN  .    flag
        .     .     .    .    .    .    .
        .     grass .    .    .    .    grass`,
      solution: 'RRDRUURRD',
      isOptimal: true,
    }),
    level({
      slug: 'the-thicket',
      name: { en: 'The Thicket', zh: '小树林' },
      nudge: { en: 'Trees stop you only while a sentence says that they do.', zh: '句子说树会挡路，树才会挡路。' },
      grid: `
        CAT   IS   YOU  .    .    .     FLAG IS    WIN
        .     .    .    .    .    .     .    .     .
        .     .    .    .    .    tree  tree tree  .
        .     TREE .    .    tree grass .    grass tree
        .     IS   .    .    tree .     flag .     tree
        .     STOP .    .    tree grass .    grass tree
        .     .    .    cat  .    tree  tree tree  .
        grass .    .    .    .    .     .    .     .`,
      solution: 'ULLRRRRRU',
      isOptimal: true,
    }),
    level({
      slug: 'make-way',
      name: { en: 'Make Way', zh: '借过' },
      nudge: {
        en: 'You cannot break the rule about rocks, but you can give them a second one.',
        zh: '石头的规则拆不掉，但可以再给它添一条。',
      },
      grid: `
        ROCK  IS   .    .    wall CAT   IS    YOU
        IS    .    .    .    wall wall  wall  wall
        STOP  .    PUSH .    wall .     .     grass
        .     .    .    .    rock floor floor .
        .     cat  .    .    wall .     flag  .
        grass .    .    .    wall .     .     .
        WALL  IS   STOP .    wall FLAG  IS    WIN`,
      solution: 'RUUURDDRRDR',
      isOptimal: true,
    }),
    level({
      slug: 'the-understudy',
      name: { en: 'The Understudy', zh: '替身' },
      nudge: {
        en: 'One push can take a word out of a sentence and put another in.',
        zh: '推一下，就能把一个字顶出句子，同时换上另一个。',
      },
      grid: `
        WALL  IS   STOP .    .    wall FLAG  IS    WIN
        .     .    .    .    .    wall .     .     .
        .     .    .    FOX  .    wall grass flag  .
        .     .    .    .    .    wall .     floor .
        .     CAT  IS   YOU  .    wall .     floor grass
        .     .    .    .    .    wall .     fox   .
        grass .    .    cat  .    wall .     .     .`,
      solution: 'RUUUULLULDDUUU',
      isOptimal: true,
    }),
    level({
      slug: 'good-enough',
      name: { en: 'Good Enough', zh: '我即是答案' },
      nudge: {
        en: 'The flag is out of reach, so what else here could be the prize?',
        zh: '旗子够不着，这里还有什么可以算赢？',
      },
      grid: `
        CAT   IS   YOU  .    wall wall  wall wall
        .     .    .    .    wall grass flag wall
        .     .    .    .    wall wall  wall wall
        .     .    FLAG .    .    .     .    .
        .     .    IS   .    .    cat   .    grass
        .     .    WIN  .    .    .     .    .
        grass .    .    .    .    WALL  IS   STOP`,
      solution: 'LLLLRRDLLDLUUU',
      isOptimal: true,
    }),
    level({
      slug: 'home-made-flag',
      name: { en: 'Home-Made Flag', zh: '自制旗子' },
      nudge: { en: 'A sentence can end on a thing, too.', zh: '句子的结尾也可以是一样东西。' },
      grid: `
        CAT   IS    YOU  .  . wall wall wall
        .     .     .    .  . wall flag wall
        grass .     .    .  . wall wall wall
        .     .     ROCK .  . .    .    rock
        cat   .     .    .  . .    .    .
        .     grass .    IS . .    wall wall
        WALL  IS    STOP .  . FLAG IS   WIN`,
      solution: 'RUURDDLDRURDURDRURRU',
      isOptimal: true,
    }),
  ],
};
