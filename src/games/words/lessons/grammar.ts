import { room, type WordLesson } from './word-lesson.ts';

export const grammar: readonly WordLesson[] = [
  {
    word: 'AND',
    title: { en: 'AND: two in one', zh: '和：一句顶两句' },
    text: {
      en: 'AND puts two things, or two properties, into one sentence. FLAG AND ROCK IS WIN makes both of them win.',
      zh: '“和”能把两样东西或两种本领连进同一句话。“旗子 和 石头 是 终点”表示碰到哪一个都能过关。',
    },
    rooms: [
      room(
        'Join the rock to the sentence, then touch it.',
        '把“石头”连进句子，再去碰石头。',
        `CAT  IS  YOU  #  #    flag #
         #    #   #    #  #    #    #
         ROCK .   FLAG IS WIN  #    #
         .    AND .    .  rock .    .
         .    .   cat  .  .    .    .`,
      ),
      room(
        'Stay YOU, and be WIN as well.',
        '让自己既是“你”，又是“终点”。',
        `CAT IS YOU . WIN #   #
         .   .  .   . .   .   .
         .   .  AND . .   .   .
         .   .  .   . .   cat .`,
      ),
    ],
  },
  {
    word: 'NOT',
    title: { en: 'NOT: the last word', zh: '不：否定说了算' },
    text: {
      en: 'NOT denies the word after it. A denial beats every other rule, so WALL IS NOT STOP cancels a WALL IS STOP that you cannot reach.',
      zh: '“不”会否定紧跟在它后面的字。否定句总是说了算：就算拆不掉“墙 是 挡路的”，“墙 是 不 挡路的”也能让它失效。',
    },
    rooms: [
      room(
        'You cannot break WALL IS STOP. Deny it.',
        '“墙 是 挡路的”拆不掉，那就否定它。',
        `CAT  IS YOU  #    FLAG IS   WIN
         WALL IS .    STOP #    wall .
         .    .  NOT  .    .    wall flag
         cat  .  .    .    .    wall .
         WALL IS STOP #    #    #    #`,
      ),
      room(
        'A NOT spoils the flag. Get it out of the way.',
        '有个“不”让旗子失效了，把它推开。',
        `CAT  IS YOU #   FLAG IS   WIN
         .    .  .   .   .    .    .
         FLAG IS NOT WIN .    flag .
         .    .  .   .   cat  .    .`,
      ),
    ],
  },
  {
    word: 'HAS',
    title: { en: 'HAS: what is left behind', zh: '藏着：留下点什么' },
    text: {
      en: 'HAS says what a thing leaves behind when it is destroyed. With BOX HAS KEY, a box that breaks or sinks drops a key.',
      zh: '“藏着”说的是一样东西被毁掉以后会留下什么。有了“箱子 藏着 钥匙”，箱子碎了或沉了，就会掉出一把钥匙。',
    },
    rooms: [
      room(
        'The flag is in the box. Sink the box.',
        '旗子藏在箱子里，把箱子推下水。',
        `CAT   IS  YOU  # FLAG  IS WIN
         .     .   .    . .     .  .
         cat   .   box  . water .  .
         BOX   HAS FLAG # BOX   IS PUSH
         WATER IS  SINK # #     #  #`,
      ),
      room(
        'Put a flag in the box before you break it.',
        '先把旗子装进箱子，再把箱子碰碎。',
        `CAT IS  YOU  #   FLAG IS  WIN
         BOX .   FLAG .   .    .   .
         .   .   .    .   .    box .
         .   HAS .    .   .    .   .
         .   .   .    cat .    .   .
         BOX IS  WEAK #   #    #   #`,
      ),
    ],
  },
  {
    word: 'MAKE',
    title: { en: 'MAKE: an endless supply', zh: '造出：源源不断' },
    text: {
      en: 'With MAKE, the first thing puts the second into its own cell every turn. Take that one away, and it makes another.',
      zh: '有了“造出”，前一样东西每回合都会在自己脚下造出后一样。把造出来的推走，它还会再造一个。',
    },
    rooms: [
      room(
        'Have the tree make a flag.',
        '让树造出一面旗子。',
        `CAT  IS   YOU  #   FLAG IS   WIN
         TREE .    FLAG .   .    .    .
         .    MAKE .    .   .    tree .
         .    .    .    cat .    .    .`,
      ),
      room(
        'The tree makes rocks. Fill the river with them.',
        '树会造石头，用石头把河填平。',
        `CAT   IS        YOU  #     FLAG  IS   WIN
         .     .         .    water water #    #
         cat   tree+rock .    water water flag #
         .     .         .    water water #    #
         TREE  MAKE      ROCK #     ROCK  IS   PUSH
         WATER IS        SINK #     #     #    #`,
      ),
    ],
  },
  {
    word: 'ALL',
    title: { en: 'ALL: everything at once', zh: '万物：所有的东西' },
    text: {
      en: 'ALL stands for every kind of thing in the level, and you are one of them. It does not include the words.',
      zh: '“万物”指这一关里的每一种东西，你也算在里面，不过字块不算。',
    },
    rooms: [
      room(
        'If everything is WIN, so are you.',
        '万物都是“终点”，你当然也是。',
        `CAT IS  YOU #   #    # #
         .   .   .   IS  WIN  . .
         .   ALL .   .   tree . rock
         .   .   .   cat .    . .`,
      ),
      room(
        'The flag floats over your head. Lift everything.',
        '旗子飘在头顶碰不到，让万物都飘起来。',
        `CAT  IS YOU   #  FLAG  IS   WIN
         .    .  .     IS FLOAT #    .
         .    .  ALL   .  .     .    flag
         .    .  .     .  cat   tree .
         FLAG IS FLOAT #  #     #    #`,
      ),
    ],
  },
  {
    word: 'TEXT',
    title: { en: 'TEXT: all the words', zh: '字块：说的是字自己' },
    text: {
      en: 'TEXT stands for every word tile. Words can always be pushed, but a rule about TEXT can change how they behave.',
      zh: '“字块”指的是所有的字块。字块本来都能推，而写着“字块”的规则能改变它们的脾气。',
    },
    rooms: [
      room(
        'These words cannot be pushed. Walk through them.',
        '这些字块不再被推动，直接穿过去。',
        `CAT  IS YOU #    FLAG IS WIN
         .    .  .   HOT  #    #  #
         cat  .  .   MOVE #    #  #
         #    #  #   SINK .    .  flag
         TEXT IS NOT PUSH #    #  #`,
      ),
      room(
        'A word is jammed in the corner. Swap with it.',
        '有个字块卡在拐角，和它换个位置。',
        `CAT IS YOU  #   FLAG IS  WIN
         .   .  .    IS  SWAP #   #
         .   .  TEXT .   .    HOT #
         .   .  .    cat #    .   flag`,
      ),
    ],
  },
  {
    word: 'EMPTY',
    title: { en: 'EMPTY: the bare cells', zh: '空地：空着的格子' },
    text: {
      en: 'EMPTY stands for every cell with nothing in it. A rule can make those cells block you, or fill them all with something.',
      zh: '“空地”指每一个什么都没有的格子。规则可以让空格子挡路，也可以把它们全都变成别的东西。',
    },
    rooms: [
      room(
        'Empty cells block you. Keep to the path.',
        '空格子会挡路，沿着地砖走。',
        `CAT       IS    YOU   #     FLAG  IS    WIN
         floor+cat floor .     floor floor floor .
         .         floor .     floor .     floor flag
         .         floor floor floor .     .     .
         EMPTY     IS    STOP  #     #     #     #`,
      ),
      room(
        'There is no flag. Make some out of nothing.',
        '这里没有旗子，凭空变一些出来。',
        `CAT IS    YOU #    FLAG IS WIN
         .   .     IS  FLAG .    .  .
         .   EMPTY .   .    .    .  .
         .   .     .   .    cat  .  .`,
      ),
    ],
  },
];
