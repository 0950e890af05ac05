import { expect, test } from 'vitest';
import { testCases, wordsInLaws } from './testing/cases.ts';
import { VOCABULARY_1 } from './vocabulary.ts';

const CASES = {
  'YOU and WIN': `
    YOU follows the input | | cat ./. . | RD | . ./. cat
    a blocked YOU still turns | | cat # | U | cat:u #
    a repeated YOU is one step | CAT IS YOU | cat . . | R | . cat .
    a row of YOU advances together | CAT IS STOP | cat cat . | R | . cat cat
    YOU piles up against a wall | | cat cat | R | . cat+cat
    solid YOU does not pile up | CAT IS STOP | cat cat | R | cat cat
    time passes with no YOU | CAT IS NOT YOU, FOX IS MOVE | cat fox . . | RW | cat . . fox
    touching WIN wins | FLAG IS WIN | cat flag | R | won
    YOU and WIN in one unit wins, but only after an input | CAT IS WIN | cat | W | won
    DEFEAT comes before WIN | FLAG IS WIN AND DEFEAT | cat flag | R | . flag
    SINK comes before WIN | FLAG IS WIN, GOOP IS SINK | cat flag+goop | R | . .`,
  'STOP, PUSH, PULL and SWAP': `
    an object without a rule is no obstacle | | cat wall | R | . cat+wall
    STOP blocks | WALL IS STOP | cat wall | R | cat wall
    a chain is pushed, and faces that way | ROCK IS PUSH | . rock rock cat | L | rock:l rock:l cat:l .
    one blocker stops the whole chain | ROCK IS PUSH, WALL IS STOP | cat rock rock wall | R | cat rock rock wall
    PUSH beats STOP on one unit | ROCK IS PUSH AND STOP | cat rock . | R | . cat rock
    a STOP in the same cell blocks a push | ROCK IS PUSH, WALL IS STOP | cat rock+wall . | R | cat rock+wall .
    words are pushed | | cat WIN . | R | . cat WIN
    the hidden rule can be denied | TEXT IS NOT PUSH | cat WIN . | R | . cat+WIN .
    PULL follows, and pulls in turn | BOX IS PULL | box box cat . | R | . box box cat
    PULL alone blocks | BOX IS PULL | cat box . | R | cat box .
    a stuck follower holds no one back | BOX IS PULL, WALL IS STOP | box cat+wall . | R | box wall cat
    SWAP trades places | FOX IS SWAP AND STOP | cat fox | R | fox cat
    a moving SWAP passes anything | CAT IS SWAP, WALL IS STOP | cat wall+rock | R | wall+rock cat`,
  'MOVE, SHIFT, TELE and headings': `
    MOVE steps along its facing | FOX IS MOVE | . fox:l . | W | fox:l . .
    blocked MOVE turns and steps at once | FOX IS MOVE | . fox | W | fox:l .
    blocked both ways, it stays turned | FOX IS MOVE | fox | W | fox:l
    it pushes after turning | FOX IS MOVE, ROCK IS PUSH | . rock fox | W | rock fox .
    two MOVE rules are two steps | FOX IS MOVE, FOX IS MOVE | fox . . . | W | . . fox .
    YOU with MOVE goes two cells | CAT IS MOVE | cat . . . | R | . . cat .
    a pushed MOVE takes its own step too | FOX IS MOVE AND PUSH | cat fox . . | R | . cat . fox
    SHIFT carries and turns | BELT IS SHIFT | cat belt:d/. . | R | . belt:d/. cat:d
    two SHIFT rules are two steps | BELT IS SHIFT AND SHIFT | belt+rock . . . | W | belt . rock .
    arriving on a belt only turns | BELT IS SHIFT | belt+rock belt:u | W | belt rock:u+belt:u
    TELE sends to the next of its kind | DOOR IS TELE | cat door door door | R | . door cat+door door
    the last TELE sends to the first | DOOR IS TELE | door . door+rock | W | door+rock . door
    TELE of another kind is no exit | DOOR AND KEY IS TELE | cat door key | R | . cat+door key
    a heading turns without moving | FOX IS UP, KEY IS RIGHT | ./fox/key:l | W | ./fox:u/key
    headings hold from the start | FOX IS LEFT | fox | | fox:l
    down beats left beats up | FOX IS LEFT AND DOWN AND UP, KEY IS LEFT AND UP | fox key | W | fox:d key:l`,
  destruction: `
    SINK takes all that touches it | GOOP IS SINK | cat goop+rock | R | . .
    a lone SINK is safe | CAT IS SINK | cat . | R | . cat
    two SINK destroy each other | GOOP IS SINK | goop+goop | W | .
    words sink | GOOP IS SINK | cat WIN goop | R | . cat .
    DEFEAT takes only YOU, and stays | SKULL IS DEFEAT | cat skull+rock | R | . skull+rock
    YOU and DEFEAT destroys itself | CAT IS DEFEAT | cat | W | .
    MELT goes and HOT stays | LAVA IS HOT, CAT IS MELT | cat lava | R | . lava
    HOT and MELT destroys itself | ICE IS HOT AND MELT | ice | W | .
    YOU may trade places with a moving DEFEAT | FOX IS MOVE AND DEFEAT | cat fox:l | R | fox cat
    two steps cross a hazard | CAT IS MOVE, SKULL IS DEFEAT | cat skull . | R | . skull cat
    OPEN uses up one SHUT | KEY IS OPEN AND PUSH, DOOR IS SHUT AND STOP | cat key door door | RR | . . cat door
    OPEN and SHUT go in pairs | KEY IS OPEN, DOOR IS SHUT | key+door+door | W | door
    OPEN and SHUT destroys itself | KEY IS OPEN AND SHUT | key | W | .
    SHUT alone does not block | DOOR IS SHUT | cat door | R | . cat+door
    WEAK gives way and breaks | WALL IS WEAK AND STOP | cat wall | R | . cat
    blocked WEAK breaks | CAT IS WEAK | cat | R | .
    pushed WEAK breaks at a wall | BOX IS WEAK AND PUSH | cat box | R | . cat
    WEAK with MOVE turns first | FOX IS WEAK AND MOVE | . fox | W | fox .
    WEAK breaks before it can defeat | SKULL IS WEAK AND DEFEAT | cat skull | R | . cat
    WEAK is safe in the turn it is made | ICE IS WEAK, KEY IS ICE | key+rock | W | rock+ice`,
  FLOAT: `
    it clears a hazard | CAT IS FLOAT, GOOP IS SINK AND DEFEAT | cat goop | R | . cat+goop
    it does not pass STOP | CAT IS FLOAT, WALL IS STOP | cat wall | R | cat wall
    it still pushes | CAT IS FLOAT, ROCK IS PUSH | cat rock . | R | . cat rock
    a floating WIN is out of reach | FLAG IS WIN AND FLOAT | cat flag | R | . cat+flag
    unless YOU floats too | FLAG IS WIN, ALL IS FLOAT | cat flag | R | won
    a new FLOAT lifts only next turn | GOOP IS DEFEAT | cat CAT+goop . IS FLOAT | R | . goop CAT IS FLOAT`,
  'HAS and MAKE': `
    HAS drops with the facing | BOX HAS KEY, BOX IS WEAK | cat box:u | R | . cat+key:u
    two HAS rules drop two | BOX HAS KEY AND KEY, BOX IS HOT AND MELT | box | W | key+key
    HAS TEXT drops the noun | BOX HAS TEXT, BOX IS HOT AND MELT | box | W | BOX
    HAS can be denied | BOX HAS KEY, BOX HAS NOT KEY, BOX IS HOT AND MELT | box | W | .
    HAS ignores transformation | BOX HAS KEY, BOX IS ROCK | box | W | rock
    MAKE leaves one in each cell | CAT MAKE KEY | cat . | WWR | key cat+key
    MAKE TEXT needs a cell without a word | FOX MAKE TEXT | fox fox+WIN | W | fox+FOX fox+WIN`,
  transformation: `
    nothing changes before an input | ROCK IS KEY | rock | | rock
    the facing is kept | ROCK IS KEY | rock:u | W | key:u
    two kinds trade places | ROCK IS KEY, KEY IS ROCK | rock key | W | key rock
    a chain takes a turn a link | ROCK IS KEY IS BOX | rock key | W | key box
    two targets give both | ROCK IS BOX, ROCK IS KEY | rock | W | box+key
    X IS X holds X | ROCK IS ROCK AND KEY | rock | W | rock
    only where its condition holds | ROCK ON ICE IS ROCK, ROCK IS KEY | rock+ice rock | W | rock+ice key
    NOT cancels one target | ROCK IS BOX AND KEY, ROCK IS NOT KEY | rock | W | box
    X IS NOT X beats X IS X | ROCK IS ROCK, ROCK IS NOT ROCK, ROCK HAS KEY | rock | W | .
    X IS TEXT spells X | ROCK IS TEXT | rock | W | ROCK
    TEXT IS X takes every word | TEXT IS ROCK | WIN | W | rock
    X IS EMPTY removes X | ROCK IS EMPTY | rock | W | .
    X IS ALL adds what is missing | ROCK IS ALL | rock+key | W | rock+key+cat
    NOT takes a kind out of ALL | ROCK IS ALL, ROCK IS NOT CAT | rock key | W | rock+key key`,
  'NOT, ALL and EMPTY': `
    a denial beats any number | WALL IS STOP AND STOP, WALL IS NOT STOP | cat wall | R | . cat+wall
    two NOTs cancel | WALL IS NOT NOT STOP | cat wall | R | cat wall
    NOT X is neither X nor words | NOT CAT IS HOT AND MELT | cat rock WIN | W | cat . WIN
    ALL is no word | ALL IS HOT AND MELT | cat rock WIN | W | . . WIN
    NOT ALL is words and EMPTY | NOT ALL IS WIN | cat+WIN | W | won
    EMPTY can block | EMPTY IS STOP | cat rock . | RR | . cat+rock .
    EMPTY can fill up, but not an edge | EMPTY IS KEY | . # rock | W | key # rock
    EMPTY can be YOU | EMPTY IS YOU, ROCK IS PUSH | . rock . | R | . . rock`,
  conditions: `
    ON is the same cell | ROCK ON ICE IS KEY | rock+ice rock | W | ice+key rock
    a unit is not on itself | ROCK ON ROCK IS KEY | rock rock+rock | W | rock key+key
    each noun needs a unit | FOX ON ICE AND ICE IS KEY | fox+ice fox+ice+ice | W | fox+ice ice+ice+key
    any assignment will do | FOX ON NOT BOX AND ICE IS KEY | fox+ice+rock | W | ice+rock+key
    ON EMPTY is never true | ROCK ON EMPTY IS KEY | rock . | W | rock .
    NOT inverts the test | ROCK NOT ON ICE IS KEY | rock+ice rock | W | rock+ice key
    NEAR is the 3x3 block | ROCK NEAR ICE IS KEY | ice . rock/. rock . | W | ice . rock/. key .
    FACING is the cell ahead | ROCK FACING ICE IS KEY | rock ice rock | W | key ice rock
    or a heading | ROCK FACING UP IS KEY | rock:u rock | W | key rock
    LONELY is alone in the cell | LONELY ROCK IS KEY | rock rock+ice | W | key rock+ice
    a denial holds only where its condition does | WALL IS STOP, WALL ON ICE IS NOT STOP | cat wall+ice wall | RR | . cat+wall+ice wall`,
  timing: `
    a new rule wins at once | | cat CAT . IS WIN | R | won
    a new rule kills at once | | cat CAT . IS DEFEAT | R | . . CAT IS DEFEAT
    a new rule transforms at once | | cat CAT . IS KEY | R | . key CAT IS KEY
    a new rule moves things only next turn | | cat FOX . IS MOVE/fox . . . . | R | . cat FOX IS MOVE/fox . . . .
    a broken rule still moves them this turn | | cat . fox ./FOX IS MOVE ./. . . . | DW | . . . fox/cat IS MOVE ./FOX . . .
    a sunk word's rule is gone next turn | GOOP IS SINK | FOX IS MOVE+goop/fox . . | WW | FOX IS ./. fox .`,
};

testCases(CASES);

test('every reserved word has a case', () => {
  const used = wordsInLaws(CASES);
  expect(VOCABULARY_1.reserved.filter((word) => !used.includes(word))).toEqual([]);
});
