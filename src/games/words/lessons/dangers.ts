import { room, type WordLesson } from './word-lesson.ts';

export const dangers: readonly WordLesson[] = [
  {
    word: 'DEFEAT',
    title: { en: 'DEFEAT: do not touch', zh: '危险的：碰不得' },
    text: {
      en: 'A thing that is DEFEAT destroys you at a touch. It harms nothing else, so rocks and words can be pushed right over it.',
      zh: '你一碰到“危险的”东西就会消失。它只伤得了你，石头和字块都能从它上面推过去。',
    },
    rooms: [
      room(
        'Reach the flag without touching a skull.',
        '别碰骷髅，走到旗子那里。',
        `CAT   IS YOU    # FLAG  IS WIN
         .     .  skull  . .     .  .
         cat   .  skull  . skull .  flag
         .     .  .      . skull .  .
         SKULL IS DEFEAT # #     #  #`,
      ),
      room(
        'Use the rock to push WIN past the skulls.',
        '借石头把“终点”推过骷髅。',
        `CAT  IS YOU  #     SKULL IS   DEFEAT
         #    #  #    skull .     .    flag
         FLAG IS .    skull WIN   cat  .
         #    #  #    skull .     rock .
         #    #  #    skull .     .    .
         ROCK IS PUSH #     #     #    #`,
      ),
    ],
  },
  {
    word: 'SINK',
    title: { en: 'SINK: both go under', zh: '陷阱：一起沉下去' },
    text: {
      en: 'Whatever enters a thing that is SINK is destroyed, and takes that thing with it. So one rock fills one cell of water.',
      zh: '任何东西掉进“陷阱”，都会和它一起消失。所以，一块石头正好能填平一格水。',
    },
    rooms: [
      room(
        'Fill the water with the rock, and cross.',
        '用石头填平水面，再走过去。',
        `CAT   IS YOU  # FLAG  IS WIN
         .     .  .    . water .  .
         cat   .  rock . water .  flag
         .     .  .    . water .  .
         WATER IS SINK # ROCK  IS PUSH`,
      ),
      room(
        'This river is two cells wide.',
        '这条河有两格宽。',
        `CAT   IS   YOU  #     FLAG  IS   WIN
         .     .    .    water water .    .
         cat   .    rock water water flag .
         .     rock .    water water .    .
         .     .    .    water water .    .
         WATER IS   SINK #     ROCK  IS   PUSH`,
      ),
    ],
  },
  {
    word: 'MELT',
    title: { en: 'MELT: keep off the heat', zh: '怕热的：会化掉' },
    text: {
      en: 'A thing that is MELT is destroyed when it touches something HOT. Whatever is not MELT can cross lava unharmed.',
      zh: '“怕热的”东西一碰到“滚烫的”东西就会化掉。不怕热的东西，踩在岩浆上也没事。',
    },
    rooms: [
      room(
        'Melt the rock that blocks the passage.',
        '把挡路的石头推去化掉。',
        `CAT  IS YOU  # FLAG IS WIN
         cat  .  rock . lava #  #
         #    #  #    # .    .  flag
         LAVA IS HOT  # ROCK IS MELT
         ROCK IS PUSH # #    #  #`,
      ),
      room(
        'You would melt in the lava. Put a stop to that.',
        '你走进岩浆会化掉，先改掉这一点。',
        `CAT  IS YOU  # FLAG IS   WIN
         .    .  .    . lava lava .
         CAT  IS MELT . lava lava .
         .    .  .    . lava lava flag
         cat  .  .    . lava lava .
         LAVA IS HOT  # #    #    #`,
      ),
    ],
  },
  {
    word: 'HOT',
    title: { en: 'HOT: it melts things', zh: '滚烫的：把东西化掉' },
    text: {
      en: 'A thing that is HOT destroys whatever is MELT, and is not harmed itself. You can be the hot one, and melt a danger before it hurts you.',
      zh: '“滚烫的”东西能化掉“怕热的”东西，自己却不受影响。你也可以变热，抢先把危险的东西化掉。',
    },
    rooms: [
      room(
        'The lava is hot, and you melt. Keep off it.',
        '岩浆很热，你会化掉，别踩上去。',
        `CAT  IS   YOU #    FLAG IS   WIN
         .    .    .   lava .    .    .
         cat  lava .   lava .    lava flag
         .    lava .   .    .    lava .
         LAVA IS   HOT #    CAT  IS   MELT`,
      ),
      room(
        'These skulls melt. Get hot, and walk through.',
        '这些骷髅怕热。让自己变热，再走过去。',
        `CAT   IS  YOU    # FLAG  IS WIN
         CAT   IS  .      . skull .  .
         .     .   .      . skull .  flag
         .     .   HOT    . skull .  .
         .     cat .      . skull .  .
         SKULL IS  DEFEAT # SKULL IS MELT`,
      ),
    ],
  },
  {
    word: 'WEAK',
    title: { en: 'WEAK: it breaks', zh: '易碎的：一碰就碎' },
    text: {
      en: 'A thing that is WEAK breaks when anything touches it. It also breaks when it is pushed and has nowhere to go.',
      zh: '“易碎的”东西一碰就碎。被推到没路可走的时候，它也会被挤碎。',
    },
    rooms: [
      room(
        'These walls are weak. Walk into one.',
        '这些墙很脆，撞上去试试。',
        `CAT  IS  YOU  #    FLAG IS   WIN
         .    .   .    wall .    .    .
         .    cat .    wall .    flag .
         .    .   .    wall .    .    .
         WALL IS  STOP AND  WEAK #    #`,
      ),
      room(
        'The box is jammed in the corner. Crush it.',
        '箱子卡在拐角了，把它挤碎。',
        `CAT IS YOU  # FLAG IS  WIN
         BOX IS .    . #    #   #
         .   .  WEAK . .    box #
         cat .  .    . #    .   flag
         BOX IS PUSH # #    #   #`,
      ),
    ],
  },
  {
    word: 'FLOAT',
    title: { en: 'FLOAT: above it all', zh: '飘着的：飘在半空' },
    text: {
      en: 'A thing that is FLOAT touches only other things that float. It passes over water and skulls, but also over a flag that lies on the ground.',
      zh: '“飘着的”东西只会碰到同样飘着的东西。它能飘过水面和骷髅，可是也碰不到地上的旗子。',
    },
    rooms: [
      room(
        'The flag floats. Float too, and cross the water.',
        '旗子飘着。你也飘起来，飘过水面。',
        `CAT   IS YOU   # FLAG  IS   WIN
         CAT   IS .     . water .    .
         .     .  FLOAT . water flag .
         cat   .  .     . water .    .
         WATER IS SINK  # FLAG  IS   FLOAT`,
      ),
      room(
        'This flag is on the ground. Lift the danger instead.',
        '这面旗子在地上，那就让危险的东西飘起来。',
        `CAT   IS YOU    #   FLAG  IS   WIN
         CAT   IS .      .   skull .    .
         .     .  FLOAT  .   skull flag .
         SKULL IS .      cat skull .    .
         SKULL IS DEFEAT #   #     #    #`,
      ),
    ],
  },
  {
    word: 'OPEN',
    title: { en: 'OPEN: a key', zh: '开锁的：当钥匙用' },
    text: {
      en: 'When a thing that is OPEN meets one that is SHUT, both disappear. Anything can be the key, if a rule says so.',
      zh: '“开锁的”东西碰上“锁着的”东西，两个会一起消失。只要规则这么写，什么都能当钥匙。',
    },
    rooms: [
      room(
        'Push the key into the door.',
        '把钥匙推到门上。',
        `CAT  IS YOU  #   FLAG IS WIN
         .    .  .    .   #    .  .
         cat  .  key  .   door .  flag
         .    .  .    .   #    .  .
         KEY  IS OPEN AND PUSH #  #
         DOOR IS SHUT AND STOP #  #`,
      ),
      room(
        'There is no key. Open the door with the rock.',
        '没有钥匙，用石头来开门。',
        `CAT  IS  YOU  #    FLAG IS   WIN
         ROCK IS  .    OPEN .    #    .
         .    .   .    .    .    #    .
         .    cat .    rock .    door flag
         ROCK IS  PUSH #    #    #    #
         DOOR IS  SHUT AND  STOP #    #`,
      ),
    ],
  },
  {
    word: 'SHUT',
    title: { en: 'SHUT: a lock', zh: '锁着的：当锁用' },
    text: {
      en: 'A thing that is SHUT gives way to something OPEN, even if it is also STOP. The key is used up, so each key opens just one lock.',
      zh: '“锁着的”东西就算会挡路，也能被“开锁的”东西打开。钥匙用过就没了，一把钥匙只能开一把锁。',
    },
    rooms: [
      room(
        'One key, two doors. Open the one that matters.',
        '一把钥匙，两扇门，选对的那扇开。',
        `CAT  IS YOU  #   FLAG IS WIN
         .    .  .    .   door .  grass
         .    .  .    .   #    #  #
         cat  .  key  .   #    #  #
         .    .  .    .   door .  flag
         KEY  IS OPEN AND PUSH #  #
         DOOR IS SHUT AND STOP #  #`,
      ),
      room(
        'There is no door. Make the wall a lock.',
        '没有门，那就把墙变成锁。',
        `CAT  IS YOU  #    FLAG IS   WIN
         WALL IS .    SHUT .    wall .
         .    .  .    .    .    wall .
         cat  .  key  .    .    wall flag
         KEY  IS OPEN AND  PUSH #    #
         WALL IS STOP #    #    #    #`,
      ),
    ],
  },
];
