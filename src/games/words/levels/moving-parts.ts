import { type Chapter, level } from './level.ts';

export const movingParts: Chapter = {
  slug: 'moving-parts',
  name: { en: 'Moving Parts', zh: '动起来' },
  levels: [
    level({
      slug: 'dribble',
      name: { en: 'Dribble', zh: '带球过人' },
      nudge: {
        en: 'Things are shifted before they can hurt you, so mind where you kick them.',
        zh: '东西先被挪走，然后才轮到伤人，就看你往哪儿踢。',
      },
      grid: `
        CAT   IS  YOU   # #     # SKULL IS DEFEAT
        #     #   .     . #     # #     #  #
        CAT   IS  .     . #     . .     #  #
        #     #   .     . skull . skull .  flag
        .     .   SHIFT . #     # .     #  #
        grass cat .     . #     # #     #  #
        #     #   #     # #     # FLAG  IS WIN`,
      solution: 'RUURRRURDRR',
      isOptimal: true,
    }),
    level({
      slug: 'long-jump',
      name: { en: 'Long Jump', zh: '跳远' },
      nudge: {
        en: 'Two steps a turn will clear a skull, and waiting takes just one.',
        zh: '一回合走两步就能跨过骷髅，原地等待则只走一步。',
      },
      grid: `
        CAT   IS  YOU  # #     SKULL IS    DEFEAT #
        #     #   .    . skull .     skull .      .
        CAT   IS  .    . skull skull skull skull  skull
        #     #   .    . skull skull skull skull  .
        .     .   MOVE . skull skull skull skull  skull
        .     cat .    . skull skull flag  skull  .
        grass .   .    . skull skull skull skull  skull
        #     #   #    # #     #     FLAG  IS     WIN`,
      solution: 'RUULURRWDDL',
      isOptimal: true,
    }),
    level({
      slug: 'overfishing',
      name: { en: 'Gone Fishing', zh: '竭泽而渔' },
      nudge: {
        en: 'Water goes down with whatever is in it, even something of its own making.',
        zh: '水会和落进去的东西一起消失，哪怕那是它自己造的。',
      },
      grid: `
        CAT   IS    YOU  #    #     #     FLAG  IS    WIN
        grass .     .    .    water water water water grass
        .     WATER .    cat  water water water water .
        .     .     .    .    water water water water flag
        tree  .     .    .    water water water water .
        .     TREE  MAKE FISH #     water water water grass
        .     .     #    #    #     #     WATER IS    SINK`,
      solution: 'ULLDDDRRRRRRRU',
      isOptimal: true,
    }),
    level({
      slug: 'parcel-post',
      name: { en: 'Parcel Post', zh: '星际快递' },
      nudge: {
        en: 'A word left on a star keeps travelling, so be there to meet it.',
        zh: '字留在星星上就会来回传送，你得到那头去接它。',
      },
      grid: `
        CAT   IS  YOU #    # #     #    #  FLAG
        grass .   .   .    # .     .    #  IS
        .     .   .   .    # .     .    .  .
        .     WIN .   star # .     star .  .
        .     .   .   .    # .     .    .  .
        cat   .   .   flag # grass .    .  grass
        #     #   #   #    # #     STAR IS TELE`,
      solution: 'UURRRLRWRDRULLDD',
      isOptimal: true,
    }),
    level({
      slug: 'errand-fox',
      name: { en: 'Errand Fox', zh: '跑腿的狐狸' },
      nudge: {
        en: 'The fox will fetch the word, but it does not know when to stop.',
        zh: '狐狸会把字送过去，可它不知道什么时候该停。',
      },
      grid: `
        CAT       IS    YOU       #     #     FLAG  #     #
        #         #     #         #     #     IS    #     #
        floor+fox floor floor+WIN floor floor floor floor floor
        #         #     #         #     #     #     #     #
        #         #     .         .     .     tree  .     grass
        FOX       IS    .         .     .     tree  tree  flag
        #         #     .         MOVE  .     .     .     .
        grass     cat   .         .     .     TREE  IS    STOP`,
      solution: 'RRURULWULDRRDRRRU',
      isOptimal: true,
      earlier: [{ key: '901c8283-260', solution: 'RRURULWWULDRRDDRRUUURRDDD' }],
    }),
    level({
      slug: 'against-the-current',
      name: { en: 'Against the Current', zh: '逆流而上' },
      nudge: {
        en: 'A thing that has been turned stays turned, even when the word has moved on.',
        zh: '转过去的东西不会自己转回来，哪怕那个字已经挪走了。',
      },
      grid: `
        BELT  AND WATER IS SHIFT # FLAG   IS      WIN
        #     #   .     .  .     # grass  flag    .
        BELT  IS  .     .  .     # #      water:d #
        #     #   .     .  .     # #      water:d #
        .     .   .     UP .     # .      .       grass
        .     cat .     .  .     # belt:d #       #
        #     #   .     .  .     # belt:d #       #
        WATER IS  .     .  .     . .      #       #
        #     #   .     .  grass # CAT    IS      YOU`,
      solution: 'RRUURULULDDDDDRRDRRUWRUW',
      isOptimal: true,
    }),
    level({
      slug: 'remote-control',
      name: { en: 'Remote Control', zh: '遥控' },
      nudge: {
        en: 'The bird flies wherever the sentence points, so change the word at each corner.',
        zh: '句子指向哪里，鸟就飞向哪里，每到路口就换一个字。',
      },
      grid: `
        BIRD  IS  MOVE  AND OPEN #    CAT  IS YOU
        #     #   .     .   #    bird .    .  .
        #     #   DOWN  .   #    #    #    .  #
        BIRD  IS  RIGHT .   #    #    #    .  #
        #     #   .     .   .    door .    .  #
        grass .   LEFT  .   #    #    #    .  flag
        .     cat .     .   #    #    #    #  #
        DOOR  IS  SHUT  AND STOP #    FLAG IS WIN`,
      solution: 'WRRUUUUULDRDDDDLUURRRRRDR',
      isOptimal: true,
    }),
    level({
      slug: 'changing-places',
      name: { en: 'Changing Places', zh: '换位思考' },
      nudge: {
        en: 'No push gets a word out of a corner, but you could take its place.',
        zh: '角落里的字推不出来，但你可以和它换个位置。',
      },
      grid: `
        CAT   IS  YOU  # WALL IS STOP
        #     #   #    # #    #  #
        #     #   .    . wall .  WIN
        CAT   IS  .    . wall .  .
        #     #   SWAP . #    #  #
        grass cat .    . #    #  #`,
      solution: 'RURURURDLLURRRDLLURRDLLULLDRURRDLL',
      isOptimal: true,
    }),
  ],
};
