import { type Chapter, level } from './level.ts';

export const lockAndKey: Chapter = {
  slug: 'lock-and-key',
  name: { en: 'Lock and Key', zh: '锁与钥匙' },
  levels: [
    level({
      slug: 'the-tablecloth',
      name: { en: 'The Tablecloth', zh: '抽桌布' },
      nudge: {
        en: 'Draw the flag away from danger, and then let go of it.',
        zh: '先把旗子从危险的地方拉出来，再松手。',
      },
      grid: `
        CAT   IS  YOU #    FLAG  IS         WIN
        #     #   .   .    .     skull      skull
        FLAG  IS  .   .    .     skull      skull
        #     #   .   .    .     skull+flag skull
        grass .   .   PULL .     skull      skull
        .     cat .   .    .     skull      skull
        #     #   #   #    SKULL IS         DEFEAT`,
      solution: 'RRUURULRDLLURD',
      isOptimal: true,
    }),
    level({
      slug: 'there-and-back',
      name: { en: 'There and Back', zh: '化鸟归来' },
      nudge: {
        en: 'The bird can cross, but only a cat can take the flag: plan your second exit before your first.',
        zh: '鸟飞得过去，旗子却只有猫拿得到：出发前先想好怎么变回来。',
      },
      grid: `
        CAT   HAS BIRD  HAS  CAT #     FLAG  IS    WIN
        #     #   .     .    .   skull skull .     grass
        BIRD  IS  .     .    .   skull skull .     .
        #     #   .     WEAK .   skull skull flag  .
        grass .   .     .    .   skull skull .     .
        .     cat .     .    .   skull skull grass .
        CAT   AND BIRD  IS   YOU #     SKULL IS    DEFEAT
        BIRD  IS  FLOAT #    #   #     #     #     #`,
      solution: 'RRUURULRDRRRRRL',
      isOptimal: true,
    }),
    level({
      slug: 'open-and-shut',
      name: { en: 'Open and Shut', zh: '自相矛盾' },
      nudge: {
        en: 'One key opens one door, but what if a door were its own key?',
        zh: '一把钥匙只开一扇门，要是门自己就是钥匙呢？',
      },
      grid: `
        DOOR  IS   SHUT AND  STOP #    KEY  IS   PUSH
        grass .    .    wall .    .    .    wall flag
        cat   key  .    door .    DOOR .    wall door
        .     .    .    wall .    KEY  .    door floor
        wall  wall wall wall .    IS   .    wall wall
        CAT   IS   YOU  wall .    OPEN .    wall grass
        FLAG  IS   WIN  #    #    #    WALL IS   STOP`,
      solution: 'RRRRDRLUURDRDRRUU',
      isOptimal: true,
      earlier: [{ key: '6310d9ba-290', solution: 'UURURDLDRRRDDRURUUULDDDRDDRRUUUU' }],
    }),
    level({
      slug: 'tug-of-war',
      name: { en: 'Give and Take', zh: '一拉一推' },
      nudge: {
        en: 'Pulling gets the key out of its corner, but it will never lead the way.',
        zh: '拉能把钥匙带出角落，却没法让它走在前头。',
      },
      grid: `
        DOOR  IS  SHUT AND  STOP #    #
        #     #   .    wall key  wall grass
        KEY   IS  .    .    .    wall flag
        #     #   PULL .    .    door floor
        grass .   PUSH .    .    wall grass
        .     cat .    .    #    #    #
        CAT   IS  YOU  #    KEY  IS   OPEN
        WALL  IS  STOP #    FLAG IS   WIN`,
      solution: 'RURRUUDDLLURRRRU',
      isOptimal: true,
      earlier: [{ key: 'ac1fe47a-236', solution: 'RRRUULDLURRRRUDDDLUULLLUDRRULRDRDRRRUU' }],
    }),
    level({
      slug: 'bottomless-box',
      name: { en: 'Bottomless Box', zh: '百宝箱' },
      nudge: {
        en: 'A box with a box in it never runs out; save the key for the last splash.',
        zh: '箱子里装箱子就永远用不完，钥匙留到最后一次落水。',
      },
      grid: `
        KEY   IS  OPEN AND PUSH  #     BOX   IS   PUSH
        #     #   .    #   #     #     #     #    #
        BOX   HAS .    #   #     #     WATER IS   SINK
        #     #   BOX  #   #     #     #     #    #
        grass .   KEY  .   #     #     #     #    flag
        cat   .   .    box water water water door floor
        grass .   .    .   #     #     FLAG  IS   WIN
        DOOR  IS  SHUT AND STOP  #     CAT   IS   YOU`,
      solution: 'RRUDRRLULUDRDRRRRRU',
      isOptimal: true,
      earlier: [{ key: '6465f58f-259', solution: 'RURURUUUULDRDDDLDRRLUUUULDRDDDRRRRRUUU' }],
    }),
    level({
      slug: 'piggy-bank',
      name: { en: 'Piggy Bank', zh: '存钱罐' },
      nudge: {
        en: 'A weak box breaks against a wall, and it matters which wall.',
        zh: '脆弱的箱子撞墙就碎，撞哪面墙可有讲究。',
      },
      grid: `
        BOX   HAS KEY  #    KEY  IS OPEN AND   PUSH
        #     #   .    .    .    .  wall grass .
        BOX   IS  .    .    box  .  wall .     flag
        #     #   .    WEAK .    .  door floor .
        grass .   .    .    .    .  wall .     .
        .     cat .    .    .    .  wall .     grass
        DOOR  IS  SHUT AND  STOP #  BOX  IS    PUSH
        CAT   IS  YOU  #    WALL IS STOP #     #
        FLAG  IS  WIN  #    #    #  #    #     #`,
      solution: 'RRUURRUULDLDRRLRRRRU',
      isOptimal: true,
    }),
  ],
};
