import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, Problem } from '../../core/problem.ts';
import { Random } from '../../core/random.ts';
import { readKekeLevels } from './keke.ts';
import { formatLevel, formatMoves, parseLevel, parseMoves } from './notation.ts';
import { words } from './rules.ts';
import { play, start } from './testing/helpers.ts';
import { randomLevel } from './testing/random-level.ts';

const textOf = (...parts: string[]) => fc.array(fc.constantFrom(...parts), { size: 'medium' }).map((a) => a.join(''));

test('cells, stacks, facings and headers are read', () => {
  const scene = parseLevel('title: A/B\r\nrules: 1\r\n# belt:u+STOP\r\n. title:d');
  expect(scene).toMatchObject({ width: 2, height: 2, headers: { title: 'A/B' }, nouns: ['BELT', 'TITLE'] });
  expect(scene.cells[1]).toEqual([
    { id: 0, name: 'belt', facing: 'U' },
    { id: 1, name: 'STOP', facing: 'R' },
  ]);
  expect(formatLevel(scene)).toBe('title: A\\/B/rules: 1/# belt:u+STOP/. title:d');
});

test.each([
  ['', 'words.noRows'],
  ['cat ./cat', 'words.raggedRow'],
  ['Cat', 'words.badCell'],
  ['cat:x', 'words.badCell'],
  ['cat+', 'words.badCell'],
  ['win', 'words.reservedObject'],
  ['par: 3/cat', 'words.unknownHeader'],
  ['title: a/title: b/cat', 'words.repeatedHeader'],
  ['rules: x/cat', 'words.badVersion'],
  ['rules: 3/cat', 'core.newerVersion'],
  ['@A', 'words.needsNewerRules'],
  ['spell: WIN/cat', 'words.needsNewerRules'],
  ['rules: 2/@a', 'words.badCell'],
  ['rules: 2/fall', 'words.reservedObject'],
  ['rules: 2/cat 3D', 'words.leftOut'],
  ['rules: 2/BACK:u', 'words.leftOut'],
  ['rules: 2/spell: WIN @A/cat', 'words.badSpell'],
  ['. '.repeat(65), 'words.tooLarge'],
  [`${'a+'.repeat(500)}a`, 'words.tooManyUnits'],
  [Array.from({ length: 201 }, (_, index) => `n${index}`).join('+'), 'words.tooManyNouns'],
])('bad level %# is refused with its cause', (text, code) => {
  expect(attempt(() => parseLevel(text))).toMatchObject({ code });
});

test('version 2 has letters and level objects, and numbers its units down the columns', () => {
  const scene = parseLevel('rules: 2/spell: WIN/@BA:u level/@7 red_belt+FALL');
  expect(scene.nouns).toEqual(['RED_BELT']);
  expect(scene.cells.map((stack) => stack?.map(({ id }) => id))).toEqual([[0], [2], [1], [3, 4]]);
  expect(formatLevel(scene)).toBe('rules: 2/spell: WIN/@BA:u level/@7 red_belt+FALL');
});

test('the words of version 2 are still nouns in version 1', () => {
  const level = 'FALL IS YOU . GROUP IS WIN/fall . group level back . .';
  expect(start(level).nouns).toEqual(['BACK', 'FALL', 'GROUP', 'LEVEL']);
  expect(play(start(level), 'RR').status).toBe('won');
});

test.each([
  ['title: A/rules: 1/cat .', 'cat .', 1],
  ['cat .', 'cat .', 1],
  ['title: A/rules: 2/cat .', 'rules: 2/cat .', 2],
  ['spell: win, Cat WIN\nrules: 2\ncat @A', 'rules: 2/spell: CAT WIN/cat @A', 2],
])('the identity and the record of %j keep what decides play', (puzzle, identity, rules) => {
  expect([words.identity(start(puzzle)), words.position(start(puzzle))]).toEqual([identity, identity]);
  expect(words.versionOf?.(puzzle)).toBe(rules);
});

test('a level and any title survive both written forms', () => {
  const titles = fc.oneof(fc.string({ unit: 'grapheme' }), textOf('/', '\\', ':', ' ', 'u', 'title: '));
  fc.assert(
    fc.property(fc.string(), titles, fc.constantFrom('/', '\n'), (seed, typed, separator) => {
      const title = typed.replace(/\s+/g, ' ').trim() || 'x';
      const scene = { ...parseLevel(randomLevel(Random.fromSeed(seed), 4, 3)), headers: { title } };
      expect(parseLevel(formatLevel(scene, separator))).toEqual(scene);
    }),
  );
});

test('any text is a problem, or a level that plays and can be written again', () => {
  const tidy = textOf('cat ', 'CAT ', 'IS ', 'YOU ', 'ALL+', 'TEXT ', 'EMPTY ', 'NOT ', 'MAKE ', '. ', '# ', 'é:u ');
  const untidy = textOf('cat', 'IS', ' ', '.', '/', '\n', '+', ':', 'u', 'title:', '\\', 'ß', 'İ', '猫', '__proto__');
  fc.assert(
    fc.property(fc.oneof(tidy, untidy, fc.string({ unit: 'binary' })), (text) => {
      const scene = attempt(() => parseLevel(text));
      if (scene instanceof Problem) return;
      expect(parseLevel(formatLevel(scene)).cells).toEqual(scene.cells);
      expect(play(start(text), 'RWL').width).toBe(scene.width);
    }),
    { numRuns: 1000 },
  );
});

test('moves are read in either case, with repeats', () => {
  expect(formatMoves(parseMoves('r3 U\nsW2'))).toBe('RRRUWWW');
  expect(attempt(() => parseMoves('R999999999999'))).toMatchObject({ code: 'words.tooManyMoves' });
  for (const text of ['R0', '3', 'RX'])
    expect(attempt(() => parseMoves(text))).toMatchObject({ code: 'words.badMove' });
  fc.assert(
    fc.property(textOf('u', 'D', 's', 'ſ', '2', ' '), (text) => {
      const moves = attempt(() => parseMoves(text));
      if (!(moves instanceof Problem)) expect(formatMoves(moves)).toMatch(/^[UDW]*$/);
    }),
  );
});

test('a Keke set loses its frame, and a bad level does not spoil the rest', () => {
  const ascii = '________\n_B12F13_\n_b.w.kf_\n________';
  const levels = [{ id: 7, name: '', author: 'A', ascii, solution: 'rrs' }, { ascii: '_?_' }, null];
  expect(readKekeLevels({ levels })).toMatchObject([
    'title: #7/author: A/solution: RRW/CAT IS YOU FLAG IS WIN/cat . wall . fox flag',
    { code: 'words.badGlyph' },
    { code: 'words.noKekeMap' },
  ]);
  expect(attempt(() => readKekeLevels([]))).toMatchObject({ code: 'words.notKeke' });
});

test('any Keke level becomes a problem or a readable level', () => {
  const row = fc.string({ unit: fc.constantFrom(...'_. bB12fF3'), minLength: 3, maxLength: 3 });
  const ascii = fc.oneof(
    fc.array(row).map((rows) => rows.join('\n')),
    textOf('_', '\n', 'b', '?'),
    fc.jsonValue(),
  );
  const level = fc.record({ id: fc.jsonValue(), name: fc.string(), author: fc.jsonValue(), ascii });
  fc.assert(
    fc.property(fc.array(fc.oneof(level, fc.jsonValue())), (levels) => {
      const read = readKekeLevels({ levels });
      expect(read).toHaveLength(levels.length);
      for (const text of read) if (!(text instanceof Problem)) expect(parseLevel(text).width).toBeGreaterThan(0);
    }),
  );
});
