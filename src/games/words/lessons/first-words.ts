import { room, type WordLesson } from './word-lesson.ts';

export const firstWords: readonly WordLesson[] = [
  {
    word: 'YOU',
    title: { en: 'YOU: who you steer', zh: '你：你操纵谁' },
    text: {
      en: 'Three words in a line, across or down, make a rule. You steer whatever is YOU. Give that word to something else, and you steer that too.',
      zh: '三个字块横着或竖着排成一行，就是一条规则。谁“是 你”，你就操纵谁。把“你”拼给别的东西，它也会听你的。',
    },
    rooms: [
      room(
        'Find what is YOU, and walk it to the flag.',
        '看看谁“是 你”，带它走到旗子那里。',
        `CAT IS  YOU # FLAG IS   WIN
         .   .   .   # .    .    .
         .   cat .   # .    flag .
         .   .   .   . .    .    .`,
      ),
      room(
        'Only the fox can reach the flag. Become the fox.',
        '只有狐狸能走到旗子那里，想办法操纵它。',
        `CAT IS YOU # FLAG IS WIN
         FOX IS .   # .    .  .
         .   .  .   # fox  .  flag
         .   .  YOU # .    .  .
         cat .  .   # .    .  .`,
      ),
    ],
  },
  {
    word: 'WIN',
    title: { en: 'WIN: what to touch', zh: '终点：碰到就过关' },
    text: {
      en: 'You win by touching something that is WIN. A flag is only a flag until a rule says so, and anything else will do as well.',
      zh: '什么是“终点”，碰到它就过关。没有这条规则，旗子只是一面旗子；有了这条规则，什么东西都能让你过关。',
    },
    rooms: [
      room(
        'Push WIN into the sentence, then touch the flag.',
        '把“终点”推进句子里，再去碰旗子。',
        `CAT  IS YOU #   #   # #
         .    .  .   .   .   . .
         FLAG IS .   WIN cat . flag
         .    .  .   .   .   . .`,
      ),
      room(
        'The flag is out of reach. Win with something else.',
        '旗子够不着，换一样东西来赢。',
        `CAT  IS  YOU #   . flag .
         #    #   #   #   # #    #
         ROCK IS  .   .   . .    .
         .    .   .   WIN . rock .
         .    cat .   .   . .    .`,
      ),
    ],
  },
  {
    word: 'IS',
    title: { en: 'IS: the word that joins', zh: '是：把字连成规则' },
    text: {
      en: 'IS joins a thing to what it does, as in FLAG IS WIN. Between two things it turns the first into the second: ROCK IS FLAG changes every rock.',
      zh: '“是”把东西和它的本领连起来，比如“旗子 是 终点”。夹在两样东西中间时，它会把前一样变成后一样：“石头 是 旗子”会让所有石头变成旗子。',
    },
    rooms: [
      room(
        'Push IS into the gap.',
        '把“是”推进空位。',
        `CAT IS   YOU #   # #    #
         .   FLAG .   WIN . .    .
         .   .    IS  .   . flag .
         cat .    .   .   . .    .`,
      ),
      room(
        'There is no flag. Make one from the rock.',
        '这里没有旗子，用石头变一面出来。',
        `CAT  IS YOU # FLAG IS   WIN
         ROCK .  .   . .    .    .
         .    .  IS  . .    rock .
         FLAG .  .   . cat  .    .`,
      ),
    ],
  },
  {
    word: 'STOP',
    title: { en: 'STOP: a barrier', zh: '挡路的：过不去' },
    text: {
      en: 'Nothing can walk into a thing that is STOP. But a wall blocks only while its sentence is whole: push one word out of line, and you can walk through.',
      zh: '“挡路的”东西谁也过不去。不过，只有句子完整时墙才挡得住你：把其中一个字推开，就能穿墙而过。',
    },
    rooms: [
      room(
        'The walls block you. Go round them.',
        '墙挡住了路，绕过去。',
        `CAT  IS  YOU  #    FLAG IS   WIN
         .    .   .    wall .    .    .
         .    cat .    wall .    flag .
         .    .   .    .    .    .    .
         WALL IS  STOP #    #    #    #`,
      ),
      room(
        'There is no way round. Break the rule.',
        '绕不过去了，拆开那条规则。',
        `CAT IS   YOU #    FLAG IS   WIN
         .   .    .   .    wall .    .
         .   WALL IS  STOP wall .    .
         .   .    .   .    wall flag .
         cat .    .   .    wall .    .`,
      ),
    ],
  },
  {
    word: 'PUSH',
    title: { en: 'PUSH: shove it along', zh: '能推的：推着走' },
    text: {
      en: 'Walk into a thing that is PUSH, and it slides ahead of you if there is room behind it. It does so even if it is also STOP.',
      zh: '朝“能推的”东西走过去，只要它后面有空位，就能推着它走。就算它同时是“挡路的”，也照样推得动。',
    },
    rooms: [
      room(
        'Push the rock out of the passage.',
        '把石头推出过道。',
        `CAT  IS YOU  # FLAG IS WIN
         .    .  #    # .    .  flag
         cat  .  rock . .    .  .
         .    .  #    # .    .  .
         ROCK IS PUSH # #    #  #`,
      ),
      room(
        'The rock will not budge. Change that.',
        '石头推不动，改一改规则。',
        `CAT  IS  YOU  # FLAG IS WIN
         ROCK IS  .    . #    .  flag
         .    .   .    . rock .  .
         .    .   PUSH . #    .  .
         .    cat .    . #    .  .
         ROCK IS  STOP # #    #  #`,
      ),
    ],
  },
  {
    word: 'PULL',
    title: { en: 'PULL: it follows you', zh: '能拉的：拉着走' },
    text: {
      en: 'A thing that is PULL blocks your way, but follows when you step straight away from it. Use it where there is no room to push.',
      zh: '“能拉的”东西会挡路，可是你贴着它往反方向走，它就会跟过来。没地方推的时候，就试试拉。',
    },
    rooms: [
      room(
        'Pull the rock out of the doorway.',
        '把石头从门口拉出来。',
        `CAT  IS YOU  # FLAG IS WIN
         .    .  .    . #    .  .
         .    .  cat  . rock .  flag
         .    .  .    . #    .  .
         ROCK IS PULL # #    #  #`,
      ),
      room(
        'Make the rock follow you, and clear the way.',
        '让石头跟着你走，把路让出来。',
        `CAT  IS YOU  #    FLAG IS   WIN
         ROCK IS .    PULL .    #    flag
         .    .  .    .    .    rock .
         .    .  .    .    cat  #    #
         ROCK IS STOP #    #    #    #`,
      ),
    ],
  },
];
