import { room, type WordLesson } from './word-lesson.ts';

export const conditions: readonly WordLesson[] = [
  {
    word: 'ON',
    title: { en: 'ON: in the same cell', zh: '踩着：同在一格' },
    text: {
      en: 'ON adds a condition: the rule holds only for a thing that shares a cell with the next one. ROCK ON GRASS means just the rocks that lie on grass.',
      zh: '“踩着”给规则加上一个条件：只有和后面那样东西同在一格，规则才算数。“石头 踩着 草”只管压在草上的石头。',
    },
    rooms: [
      room(
        'Read the rule, and stand in the right place.',
        '读一读规则，站到对的地方去。',
        `CAT IS YOU   #    #   #     #
         .   .  floor .    .   .     .
         cat .  .     .    .   grass .
         .   .  .     flag .   .     .
         CAT ON GRASS IS   WIN #     #`,
      ),
      room(
        'Turn the rock into a flag.',
        '把石头变成旗子。',
        `CAT  IS YOU   #  FLAG  IS WIN
         .    .  .     .  grass .  .
         cat  .  rock  .  .     .  .
         .    .  .     .  .     .  .
         ROCK ON GRASS IS FLAG  #  #
         ROCK IS PUSH  #  #     #  #`,
      ),
    ],
  },
  {
    word: 'NEAR',
    title: { en: 'NEAR: next to it', zh: '靠近：挨着它' },
    text: {
      en: 'NEAR makes a rule hold only within one cell of the next thing. Corners count, so that is the eight cells round it, and its own.',
      zh: '有了“靠近”，只有挨着后面那样东西，规则才算数。斜着挨也算，也就是它周围的八格，加上它自己那一格。',
    },
    rooms: [
      room(
        'Get next to the tree. A corner will do.',
        '走到树旁边，斜着挨上也行。',
        `CAT IS   YOU  #  #   #    #
         cat .    .    .  .   .    .
         .   .    .    .  .   #    #
         .   .    .    .  #   tree #
         CAT NEAR TREE IS WIN #    #`,
      ),
      room(
        'Bring the key close, and the wall lets you through.',
        '把钥匙推到墙边，墙就不挡路了。',
        `CAT  IS   YOU  #  FLAG IS   WIN
         .    .    .    .  wall .    .
         cat  key  .    .  wall .    flag
         .    .    .    .  wall .    .
         WALL NEAR KEY  IS NOT  STOP #
         WALL IS   STOP #  KEY  IS   PUSH`,
      ),
    ],
  },
  {
    word: 'FACING',
    title: { en: 'FACING: looking at it', zh: '对着：就在正前方' },
    text: {
      en: 'FACING makes a rule hold only while the next thing is in the cell straight ahead. A thing faces the way that it last walked or was pushed.',
      zh: '有了“对着”，只有后面那样东西就在正前方一格，规则才算数。一样东西最后朝哪边走、被往哪边推，它就面向哪边。',
    },
    rooms: [
      room(
        'Stand next to the moon and look at it.',
        '走到月亮旁边，正对着它。',
        `CAT IS     YOU  #  #    # #
         .   .      .    .  moon . .
         cat .      .    .  .    . .
         .   .      .    .  .    . .
         CAT FACING MOON IS WIN  # #`,
      ),
      room(
        'Push the rock so that it faces the tree.',
        '推动石头，让它正对着树。',
        `CAT  IS     YOU  #    FLAG IS WIN
         .    .      .    tree .    .  .
         .    .      .    .    .    .  .
         cat  .      rock .    .    .  .
         .    .      .    .    .    .  .
         ROCK FACING TREE IS   FLAG #  #
         ROCK IS     PUSH #    #    #  #`,
      ),
    ],
  },
  {
    word: 'LONELY',
    title: { en: 'LONELY: all alone', zh: '孤单的：独占一格' },
    text: {
      en: 'LONELY goes before a thing. The rule then holds only while nothing else is in that thing’s cell, not even grass.',
      zh: '“孤单的”放在句子最前面。只有那样东西独占一格，连草都没有，规则才算数。',
    },
    rooms: [
      room(
        'Find the one cell where you are alone.',
        '找到那个只有你自己的格子。',
        `CAT       IS    YOU   #     #     #     #
         grass+cat grass grass grass grass grass grass
         grass     grass grass grass .     grass grass
         grass     grass grass grass grass grass grass
         LONELY    CAT   IS    WIN   #     #     #`,
      ),
      room(
        'Push the rock off the grass.',
        '把石头推到没有草的地方。',
        `CAT       IS    YOU        #     FLAG  IS    WIN
         grass     grass grass      grass .     grass grass
         grass+cat grass grass+rock grass grass grass grass
         grass     grass grass      grass grass grass grass
         LONELY    ROCK  IS         FLAG  #     #     #
         ROCK      IS    PUSH       #     #     #     #`,
      ),
    ],
  },
];
