import { expect, test } from 'vitest';
import { words } from './rules.ts';
import { idsThatAre, sentencesOf } from './sentences.ts';
import { testCases, wordsInLaws } from './testing/cases.ts';
import { play, start, under } from './testing/helpers.ts';
import { LOOKS, VOCABULARY_1, VOCABULARY_2 } from './vocabulary.ts';

const CASES = {
  'what version 2 corrects': `
    a key drops what it has where it stood, unturned | KEY IS OPEN AND PUSH, KEY HAS BOX, DOOR IS SHUT | cat key:u door | R | . cat+box:u .
    a lock takes one key for each rule | KEY AND BOX IS OPEN, DOOR IS SHUT | key+key+box+door | W | key
    an opened door lets a companion through at once | KEY IS YOU AND OPEN, DOOR IS SHUT AND STOP | cat+key door | R | . cat
    a lock that is leaving is not opened | CAT IS OPEN, FOX IS YOU AND SHUT | cat fox . | R | . cat fox
    a lock that is opened as it pushes still pushes | CAT IS OPEN, FOX IS YOU AND SHUT, BOX IS PUSH | cat fox box . | R | . . . box
    each belt adds a step | BELT IS SHIFT AND STILL | belt+belt+rock . . . | W | belt+belt . rock .
    two SHIFT that face apart carry each other | BELT AND BOX IS SHIFT | . belt:l+box . | W | box:l . belt
    and their age makes no difference | BELT AND BOX IS SHIFT | . box+belt:l . | W | box:l . belt
    MOVE turns round only once a turn | FOX IS MOVE AND MOVE | . fox | W | fox:l .
    and not after a push | FOX IS MOVE AND MOVE, BOX IS PUSH | . fox box . | W | . . fox box
    a unit that is pulled two ways follows the later pull | FOX AND KEY IS MOVE, BOX IS PULL | . fox:l box key . | W | fox . . box key
    movers go in the order of their rules | KEY IS MOVE, FOX IS MOVE, BOX IS PULL | . fox:l box key . | W | fox box . . key
    age runs down the columns | DOOR IS TELE | door+box door/door . | W | door door/box+door .
    a follower pushes | BOX IS PULL, KEY IS PUSH | box cat+key . . | R | . box cat+key .
    but overruns what its own train holds up | BOX IS PULL, KEY IS PUSH | box box+key box cat . | R | . box+key box box cat
    a pulled SWAP sends back what it meets | BOX IS PULL AND SWAP | box cat+key . | R | key box cat
    an empty cell that is PULL blocks | EMPTY IS PULL | cat . | R | cat .
    a repeated transformation gives one each | KEY IS BOX, KEY IS BOX | key | W | box+box
    what was dropped this turn transforms only in the next | CAT EAT KEY, KEY HAS BOX, BOX IS ROCK | cat key | R | . cat+box
    a heading waits for the first turn | FOX IS LEFT | fox:u | | fox:u
    and acts after moving | FOX IS LEFT AND MOVE | . fox . | W | . . fox:l
    the most frequent heading holds | FOX IS UP AND UP AND DOWN | fox | W | fox:u
    equal headings go clockwise | FOX IS UP AND DOWN | fox fox:l | W | fox:d fox:u
    a cell keeps six of a name | | a+a+a+a+a+a+a+b | W | a+a+a+a+a+a+b
    a new WEAK unit does not defeat | CAT EAT KEY, KEY HAS BOX, BOX IS WEAK AND DEFEAT | cat key | R | . cat+box
    unless it is SAFE | BOX IS WEAK AND DEFEAT AND SAFE | cat box | R | . box
    a new FLOAT rule counts at once | GOOP IS SINK | cat CAT+goop . IS FLOAT | R | . cat+goop CAT IS FLOAT`,
  'letters and WORD': `
    letters spell a word | | @C @A @T IS WIN cat | W | won
    and a verb, downwards | | CAT/@I/@S/WIN/cat | W | won
    a tile may hold several | | CAT IS @WI @N cat | W | won
    spare letters may stand at the ends | | @X @C @A @T IS @W @I @N @X cat | W | won
    but not within | | CAT @X IS WIN cat | W | CAT @X IS WIN cat
    stretches overlap | | @W @A @L @L IS WIN cat wall | W | won
    stacked letters give every choice | | CAT IS @X+@W @I @N cat | W | won
    one letter is no word | | @A IS WIN cat+a | W | @A IS WIN cat+a
    letters are TEXT | | cat @A . | R | . cat @A
    an object that is WORD reads as its noun | KEY IS WORD | key IS WIN cat+key | W | won
    and is not TEXT | KEY IS WORD | cat key | R | . cat+key
    one WORD may make another | KEY IS WORD | key IS BOX AND WORD | W | box IS BOX AND WORD
    WORD cannot rest on itself | | key IS WORD AND WIN cat+key | W | key IS WORD AND WIN cat+key
    rules that never settle destroy the level | KEY IS WORD | key IS NOT WORD cat | W | . . . . .`,
  'falls and steps': `
    FALL drops to the ground, keeping its facing | BOX IS FALL, WALL IS STOP | box:l/././wall | W | ././box:l/wall
    it never pushes or swaps | BOX IS FALL, KEY IS PUSH, FOX IS SWAP | box/fox/key/. | W | ./box+fox/key/.
    a pile lands whole | BOX IS FALL AND STOP | box/box/. | W | ./box/box
    hazards count only where it lands | BOX IS FALL, GOOP IS SINK | box/goop/. | W | ./goop/box
    it opens and breaks on the way | KEY IS FALL AND OPEN, ICE IS WEAK AND STOP, DOOR IS SHUT | key/ice/door/. | W | ./././.
    falls apply in turn | BOX IS FALLUP AND FALLRIGHT | . ./box . | W | . box/. .
    opposite falls cancel | BOX IS FALLLEFT AND FALLRIGHT | . box . | W | . box .
    AUTO never turns round | FOX IS AUTO | fox . | WW | . fox
    a nudge pushes, and does not turn | FOX IS NUDGELEFT, BOX IS PUSH | . box fox:u | W | box:l fox:u .
    nudges come one after another | FOX IS NUDGERIGHT AND NUDGEDOWN, KEY IS NUDGEUP | fox . ./# . key | W | . . key/# fox .
    TURN is clockwise, and DETURN is not | FOX IS TURN, KEY IS DETURN | fox key | W | fox:d key:u
    SLEEP takes no step and no turn | CAT IS SLEEP AND MOVE AND UP | . cat:d . | L | . cat:d .
    but is carried | CAT IS SLEEP, BELT IS SHIFT | cat+belt . | W | belt cat
    STILL is turned, and not moved | CAT IS STILL | . cat | L | . cat:l
    with PUSH it blocks | BOX IS PUSH AND STILL | cat box . | R | cat box .
    and TELE leaves it | BOX IS STILL, DOOR IS TELE | box+door door | W | box+door door
    a lock holds one way | CAT IS LOCKEDLEFT AND LOCKEDUP AND LOCKEDDOWN | . cat . | LR | . . cat
    a locked MOVE does not turn round | FOX IS MOVE AND LOCKEDRIGHT | . fox . | W | . fox .
    REVERSE steps backwards | CAT IS REVERSE | . cat . | L | . . cat:l
    twice is forwards | CAT IS REVERSE AND REVERSE | . cat . | R | . . cat
    PHANTOM meets nothing | CAT IS PHANTOM, BOX IS PUSH, WALL IS STOP | cat box wall . | RR | . box cat+wall .
    not even the edge | CAT IS PHANTOM | cat | L | .
    FEAR steps away | FOX FEAR CAT | cat . fox:u . | R | . cat . fox
    the most feared side counts | FOX FEAR CAT AND CAT AND KEY | cat fox key . . | W | cat . key fox .
    between two fears it takes a free way | FOX FEAR KEY | . . ./key fox key/. # . | W | . fox ./key . key/. # .
    FOLLOW turns along the longer axis | FOX FOLLOW KEY | . . fox/key . . | W | . . fox:l/key . .
    and up or down on a tie | FOX FOLLOW KEY | . fox/key . | W | . fox:d/key .
    it keeps its quarry among neighbours | FOX FOLLOW KEY AND CAT, FOX IS DOWN | key fox ./. . cat | WL | key fox:d ./. cat:l .`,
  'making and destroying': `
    MORE spreads to open sides | GOOP IS MORE, WALL IS STOP | wall goop:u . ./# key # # | W | wall goop:u goop:u ./# key+goop:u # #
    and never doubles up | GOOP IS MORE | goop . goop | W | goop goop goop
    WRITE makes a tile | KEY WRITE WIN | key | W | WIN
    X IS X and X IS NOT TEXT forbid it | KEY AND BOX WRITE WIN, KEY IS KEY, BOX IS NOT TEXT | key box | W | key box
    BECOME transforms, and protects nothing | KEY BECOME KEY AND BOX | key | W | box+key
    REVERT goes back to the first form | KEY IS BOX, BOX IS ROCK, ROCK IS REVERT AND FOX | key rock | WWW | key rock
    BONUS is collected | STAR IS BONUS | cat star | R | . cat
    END wins | FLAG IS END | cat flag | R | won
    DONE leaves nothing, even if SAFE | KEY IS DONE AND SAFE, KEY HAS BOX | key | W | .
    ALL IS DONE wins | ALL IS DONE | key | W | won
    unless something is left | ALL IS DONE, BOX IS NOT DONE | key box | W | . box
    EAT goes through what blocks | CAT EAT WALL, WALL IS STOP | cat wall | R | . cat
    and takes what comes to it | FOX EAT CAT | cat fox | R | . fox
    SAFE is not eaten | CAT EAT WALL, WALL IS STOP AND SAFE | cat wall | R | cat wall
    SAFE still destroys its partner | CAT IS SAFE, GOOP IS SINK | cat goop | R | . cat
    two SAFE partners do not open | CAT IS OPEN, DOOR IS SHUT AND STOP, ALL IS SAFE | cat door | R | cat door
    BOOM reaches further with each rule | BOX IS BOOM AND BOOM | box key key/# key # | W | . . key/# . #
    BROKEN has no other rule | WALL IS STOP AND BROKEN | cat wall | R | . cat+wall
    not even a hidden one, but a word still reads | TEXT ON KEY IS BROKEN | cat WIN+key . | R | . cat+WIN+key .
    PLAY does nothing | CAT PLAY KEY | cat key | R | . cat+key`,
  'groups and MIMIC': `
    a group passes its rules on | KEY AND BOX IS GROUP, GROUP IS PUSH | cat key box . | R | . cat key box
    NOT overrules membership | ALL IS GROUP2, KEY IS NOT GROUP2, GROUP2 IS STOP | cat key box | RR | . cat+key box
    membership may have a condition | KEY ON ICE IS GROUP3, GROUP3 IS STOP | cat key key+ice | RR | . cat+key key+ice
    a group may be in a group | KEY IS GROUP, GROUP IS GROUP2, GROUP2 IS WIN | cat key | R | won
    NOT GROUP is every other kind | CAT AND KEY IS GROUP, NOT GROUP IS STOP | cat key box | RR | . cat+key box
    as a target it is every member | KEY AND BOX IS GROUP, CAT MAKE GROUP | cat | W | cat+box+key
    a condition needs every member | KEY AND BOX IS GROUP, CAT ON GROUP IS FOX | cat+key cat+key+box | W | cat+key key+box+fox
    and fails with none | CAT NEAR GROUP IS WIN | cat key | W | cat key
    GROUP IS NOT GROUP destroys the level | KEY IS GROUP, GROUP IS NOT GROUP | cat key | W | . .
    MIMIC copies rules | BOX MIMIC CAT | cat box . | R | . cat box
    but not copies | BOX MIMIC CAT, KEY MIMIC BOX | key . | R | key .`,
  conditions: `
    IDLE holds on a wait | IDLE FOX IS MOVE | fox . . | RWR | . fox .
    POWERED needs POWER of its number | KEY IS POWER2, POWERED2 FOX IS MOVE, POWERED3 KEY IS MOVE, BOX IS POWER3 | fox key . | W | . fox+key .
    a rule cannot power itself | POWERED KEY IS POWER, POWERED CAT IS WIN | cat key key | W | cat key key
    NEXTTO leaves out corners | KEY NEXTTO FOX IS BOX | fox key/# key | W | fox box/# key
    FACEDBY needs to be looked at | KEY FACEDBY FOX IS BOX | key fox key | W | key fox box
    ABOVE and BELOW reach any distance | KEY ABOVE FOX IS BOX, KEY BELOW FOX IS ICE | key/#/fox/key | W | box/#/fox/ice
    so do the BESIDEs | KEY BESIDELEFT FOX IS BOX, KEY BESIDERIGHT FOX IS ICE | key . fox key | W | box . fox ice
    SEEING stops at what is solid | KEY SEEING FOX IS BOX, WALL IS STOP | key wall key . fox | W | key wall box . fox
    and goes through what is hidden | KEY SEEING FOX IS BOX, WALL IS STOP AND HIDE | key wall fox | W | box wall fox
    WITHOUT holds once the last is gone | CAT EAT KEY, CAT WITHOUT KEY IS WIN | cat key | R | won
    a noun twice means fewer than two | CAT WITHOUT KEY AND KEY IS WIN | cat key | W | won
    NOT WITHOUT needs every noun | CAT NOT WITHOUT KEY AND BOX IS WIN | cat key | W | cat key
    FEELING asks for a property | ALL FEELING YOU IS WIN | cat | W | won
    a circle of feelings is false | CAT FEELING WIN IS HOT, CAT FEELING HOT IS WIN | cat | W | cat
    FEELING NOT needs another property | ALL FEELING NOT YOU IS BOX, KEY IS RED | cat key | W | cat box
    denying what is felt destroys the level | CAT FEELING YOU IS NOT YOU | cat | W | .`,
  LEVEL: `
    LEVEL IS WIN is won by any YOU | LEVEL IS WIN | cat | W | won
    but not on another layer | LEVEL IS WIN AND FLOAT | cat | W | cat
    LEVEL IS YOU is won by any WIN | LEVEL IS YOU, FLAG IS WIN | flag | W | won
    and destroyed by any DEFEAT first | LEVEL IS YOU, FLAG IS WIN AND DEFEAT | flag | W | .
    it defeats and melts everywhere | LEVEL IS DEFEAT AND HOT, ICE IS MELT | cat ice key | W | . . key
    a WEAK level breaks, and nothing is dropped | LEVEL IS WEAK, KEY HAS BOX | key | W | .
    a SAFE one destroys its partners | LEVEL IS OPEN AND SAFE, DOOR IS SHUT | key door | W | key .
    it shifts downwards | LEVEL IS SHIFT, TEXT IS FLOAT | key/. | W | ./key
    until it is turned | LEVEL IS SHIFT AND RIGHT, TEXT IS FLOAT | key . | WW | . key
    it eats | LEVEL EAT KEY | key box | W | . box
    and is eaten | KEY EAT LEVEL | key box | W | . .
    turning into something ends play | LEVEL IS KEY | cat | W | ended
    unless it is won | LEVEL IS KEY AND WIN | cat | W | won
    or stays itself | LEVEL IS KEY AND LEVEL | cat | W | cat
    LEVEL IS EMPTY destroys it | LEVEL IS EMPTY | cat | W | .
    every unit is on it | CAT ON LEVEL IS WIN | cat | W | won
    and it is near whatever exists | LEVEL NEAR KEY IS WIN | cat . . key | W | won
    a level object blocks | KEY IS LEVEL | cat . key | RR | . cat level
    and is outside ALL | ALL IS PUSH | cat level . | R | cat level .`,
};

testCases(CASES, 'rules: 2/');

test('every new word has a case, or is a look', () => {
  const known = [...VOCABULARY_1.reserved, ...wordsInLaws(CASES), ...LOOKS];
  expect(VOCABULARY_2.reserved.filter((word) => !known.includes(word))).toEqual([]);
});

const begin = (laws: string, board: string) => start(`rules: 2/${under(laws, board)}`);

test.each(LOOKS)('%s is told to the page, and does nothing', (look) => {
  const scene = begin(`KEY IS ${look}`, 'key');
  expect(idsThatAre(scene, [look])).toEqual([[0]]);
  expect(words.apply(scene, 'R').events).toEqual([]);
});

test.each([
  ['KEY IS FALL', 'key/./.', [{ type: 'moved', name: 'key', fell: true }]],
  ['KEY IS MORE', 'key .', [{ type: 'copied', name: 'key', from: 0, cell: 1 }]],
  ['KEY EAT BOX', 'key+box', [{ type: 'destroyed', name: 'box', cause: 'eat' }]],
  ['KEY IS BOOM', 'key', [{ type: 'destroyed', cause: 'boom' }]],
  ['KEY IS DONE', 'key', [{ type: 'destroyed', cause: 'done' }]],
  ['KEY IS BONUS AND YOU', 'key', [{ type: 'destroyed', cause: 'bonus' }]],
  ['KEY IS PHANTOM AND MOVE', 'key', [{ type: 'destroyed', cause: 'edge', cell: 0 }]],
  ['KEY WRITE WIN, KEY IS BOX', 'key', [{ type: 'transformed', into: ['box', 'WIN'] }]],
  ['LEVEL IS KEY', '.', [{ type: 'levelEnded', into: ['key'] }]],
  [
    'LEVEL IS SINK',
    '.',
    [{ type: 'levelDestroyed', cause: 'sink' }, ...Array(3).fill({ cause: 'level' }), { added: [] }],
  ],
])('%s tells what happened', (laws, board, events) => {
  expect(words.apply(begin(laws, board), 'W').events).toMatchObject(events);
});

test('letters spell only what the header lists, even a noun that the level lacks', () => {
  const level = (spell: string) => start(`rules: 2/spell: ${spell}/CAT IS @F @O @X cat`);
  expect(sentencesOf(level('WIN'))).toEqual([]);
  expect(sentencesOf(level('FOX'))).toMatchObject([{ words: ['CAT', 'IS', 'FOX'], idsByWord: [[0], [1], [2, 3, 4]] }]);
  expect(play(level('FOX'), 'W').cells[5]).toMatchObject([{ name: 'fox' }]);
});

test('a sentence comes and goes with an object that is WORD', () => {
  const scene = begin('CAT IS YOU AND WORD', 'cat . IS RED');
  const { state, events } = words.apply(scene, 'R');
  expect(events.at(-1)).toMatchObject({ added: [{ words: ['CAT', 'IS', 'RED'] }] });
  expect(words.apply(state, 'L').events.at(-1)).toMatchObject({ removed: [{ words: ['CAT', 'IS', 'RED'] }] });
});

test('a level that has ended is lost, and takes no more moves', () => {
  const ended = play(begin('LEVEL IS KEY', '.'), 'W');
  expect(words.outcome(ended)).toBe('lost');
  expect(() => words.apply(ended, 'W')).toThrow(/turned into/);
});
