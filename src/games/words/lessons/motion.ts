import { room, type WordLesson } from './word-lesson.ts';

export const motion: readonly WordLesson[] = [
  {
    word: 'MOVE',
    title: { en: 'MOVE: it walks by itself', zh: '会走的：不用推' },
    text: {
      en: 'A thing that is MOVE takes a step whenever you do, and turns round when it is blocked. To let it walk while you stand still, press Wait.',
      zh: '你每走一步，“会走的”东西也会走一步，走不通就掉头。想站着不动等它过来，就按“等一步”。',
    },
    rooms: [
      room(
        'You are fenced in. Wait for the flag to come.',
        '你被围住了，等旗子自己走过来。',
        `CAT   IS    YOU  # FLAG   IS WIN
         skull skull .    . .      .  .
         cat   skull .    . flag:l .  .
         skull skull .    . .      .  .
         FLAG  IS    MOVE # SKULL  IS DEFEAT`,
      ),
      room(
        'You cannot get to the flag. Bring it to you.',
        '你过不去，那就让旗子过来。',
        `CAT   IS  YOU    #    FLAG IS    WIN
         FLAG  IS  .      MOVE .    skull .
         .     .   .      .    .    skull flag:l
         .     cat .      .    .    skull .
         SKULL IS  DEFEAT #    #    #     #`,
      ),
    ],
  },
  {
    word: 'SHIFT',
    title: { en: 'SHIFT: a conveyor', zh: '流动的：像传送带' },
    text: {
      en: 'A thing that is SHIFT carries whatever stands on it one cell a turn, the way it faces. It carries you, and it carries things for you.',
      zh: '“流动的”东西每回合都把上面的东西朝自己的方向送一格。它能送你，也能替你送东西。',
    },
    rooms: [
      room(
        'Take the belt that runs your way.',
        '挑一条顺路的履带走。',
        `CAT  IS YOU    #      FLAG   IS WIN
         cat  .  belt:l belt:l belt:l .  flag
         .    .  #      #      #      .  .
         .    .  belt   belt   belt   .  .
         BELT IS SHIFT  #      #      #  #`,
      ),
      room(
        'Keep off these belts. Let them bring you the flag.',
        '这些履带碰不得，让它们把旗子送过来。',
        `CAT  IS YOU    # FLAG   IS     WIN
         BELT IS .      . #      #      #
         .    .  SHIFT  . belt:l belt:l belt:l+flag
         cat  .  .      . #      #      #
         BELT IS DEFEAT # #      #      #`,
      ),
    ],
  },
  {
    word: 'SWAP',
    title: { en: 'SWAP: trade places', zh: '换位的：交换位置' },
    text: {
      en: 'Walk into a thing that is SWAP, and the two of you change places. It needs no room behind it, and STOP does not prevent it.',
      zh: '朝“换位的”东西走过去，你们就会交换位置。它后面不需要空位，“挡路的”也拦不住。',
    },
    rooms: [
      room(
        'Change places with the rock in the corner.',
        '和拐角的石头换个位置。',
        `CAT  IS YOU  #    FLAG IS WIN
         cat  .  .    rock #    #  #
         #    #  #    .    .    .  flag
         ROCK IS STOP AND  SWAP #  #`,
      ),
      room(
        'Get to the other side of the wall.',
        '想办法到墙的另一边去。',
        `CAT  IS YOU  # FLAG IS   WIN
         WALL IS .    . wall .    .
         .    .  .    . wall flag .
         .    .  SWAP . wall .    .
         cat  .  .    . wall .    .
         WALL IS STOP # #    #    #`,
      ),
    ],
  },
  {
    word: 'TELE',
    title: { en: 'TELE: a portal', zh: '传送的：传送门' },
    text: {
      en: 'Step on a thing that is TELE, and you come out at the next one of its kind. Walls and distance make no difference.',
      zh: '踩上“传送的”东西，你就会从下一个同样的东西那里出来。隔着墙、离得再远都没关系。',
    },
    rooms: [
      room(
        'Step on the star.',
        '踩到星星上去。',
        `CAT  IS YOU  # FLAG IS WIN
         .    .  star # .    .  flag
         cat  .  .    # star .  .
         STAR IS TELE # #    #  #`,
      ),
      room(
        'Stars or moons? Make the right pair a portal.',
        '星星还是月亮？把有用的那一对变成传送门。',
        `CAT  IS YOU  #    FLAG IS   WIN
         STAR IS .    star #    moon .
         .    .  TELE .    #    .    .
         MOON IS .    moon #    .    flag
         #    #  cat  star #    #    #`,
      ),
    ],
  },
  {
    word: 'RIGHT',
    title: { en: 'RIGHT: face right', zh: '朝右的：转向右边' },
    text: {
      en: 'A thing that is RIGHT turns to face right. That alone moves nothing, but it steers whatever is MOVE or SHIFT.',
      zh: '“朝右的”东西会转过来朝右。光转向它不会走，但会动的东西和履带都会跟着改变方向。',
    },
    rooms: [
      room(
        'The belts run against you. Turn them right.',
        '履带的方向不对，让它们朝右。',
        `CAT  IS YOU   # FLAG   IS     WIN
         BELT IS .     # #      #      #
         .    .  RIGHT . belt:l belt:l flag
         cat  .  .     . #      #      #
         BELT IS SHIFT # #      #      #`,
      ),
      room(
        'The flag paces out of reach. Steer it to you.',
        '旗子在够不着的地方来回走，让它朝你这边来。',
        `CAT    IS    YOU  #   FLAG  IS    WIN
         .      skull FLAG IS  .     RIGHT .
         flag:u skull .    .   .     .     .
         #      #     .    cat .     .     .
         FLAG   IS    MOVE #   SKULL IS    DEFEAT`,
      ),
    ],
  },
  {
    word: 'LEFT',
    title: { en: 'LEFT: face left', zh: '朝左的：转向左边' },
    text: {
      en: 'A thing that is LEFT turns to face left. That alone moves nothing, but it steers whatever is MOVE or SHIFT.',
      zh: '“朝左的”东西会转过来朝左。光转向它不会走，但会动的东西和履带都会跟着改变方向。',
    },
    rooms: [
      room(
        'The belts run against you. Turn them left.',
        '履带的方向不对，让它们朝左。',
        `CAT  IS   YOU   #    FLAG IS   WIN
         #    #    #     BELT IS   .    .
         flag belt belt  .    .    LEFT .
         #    #    #     .    cat  .    .
         BELT IS   SHIFT #    #    #    #`,
      ),
      room(
        'The flag paces out of reach. Steer it to you.',
        '旗子在够不着的地方来回走，让它朝你这边来。',
        `CAT  IS  YOU  #    FLAG  IS    WIN
         FLAG IS  .    LEFT .     skull .
         .    .   .    .    .     skull flag:u
         .    cat .    .    .     #     #
         FLAG IS  MOVE #    SKULL IS    DEFEAT`,
      ),
    ],
  },
  {
    word: 'UP',
    title: { en: 'UP: face up', zh: '朝上的：转向上边' },
    text: {
      en: 'A thing that is UP turns to face up. That alone moves nothing, but it steers whatever is MOVE or SHIFT.',
      zh: '“朝上的”东西会转过来朝上。光转向它不会走，但会动的东西和履带都会跟着改变方向。',
    },
    rooms: [
      room(
        'The belts run against you. Turn them up.',
        '履带的方向不对，让它们朝上。',
        `CAT  IS YOU   #   FLAG IS     WIN
         #    #  #     #   #    flag   #
         #    #  #     #   #    belt:d #
         BELT IS .     UP  .    .      .
         .    .  .     cat .    .      .
         BELT IS SHIFT #   #    #      #`,
      ),
      room(
        'The flag paces out of reach. Steer it to you.',
        '旗子在够不着的地方来回走，让它朝你这边来。',
        `CAT  IS YOU  #  FLAG  IS    WIN
         FLAG IS .    UP .     .     .
         .    .  .    .  .     .     cat
         #    #  #    #  skull skull skull
         #    #  #    #  flag  .     .
         FLAG IS MOVE #  SKULL IS    DEFEAT`,
      ),
    ],
  },
  {
    word: 'DOWN',
    title: { en: 'DOWN: face down', zh: '朝下的：转向下边' },
    text: {
      en: 'A thing that is DOWN turns to face down. That alone moves nothing, but it steers whatever is MOVE or SHIFT.',
      zh: '“朝下的”东西会转过来朝下。光转向它不会走，但会动的东西和履带都会跟着改变方向。',
    },
    rooms: [
      room(
        'The belts run against you. Turn them down.',
        '履带的方向不对，让它们朝下。',
        `CAT  IS YOU   #    FLAG IS     WIN
         .    .  .     cat  .    .      .
         BELT IS .     DOWN .    .      .
         #    #  #     #    #    belt:u #
         #    #  #     #    #    flag   #
         BELT IS SHIFT #    #    #      #`,
      ),
      room(
        'The flag paces out of reach. Steer it to you.',
        '旗子在够不着的地方来回走，让它朝你这边来。',
        `CAT  IS YOU  #    FLAG  IS    WIN
         #    #  #    #    flag  .     .
         #    #  #    #    skull skull skull
         .    .  .    .    .     .     cat
         FLAG IS .    DOWN .     .     .
         FLAG IS MOVE #    SKULL IS    DEFEAT`,
      ),
    ],
  },
];
