import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packOf } from '../src/input/pack-of.ts';
import { readFiles } from '../src/input/read-files.ts';
import { gridFile, LEVELPACK, pair, settingsFile, spareSlots, WALK, zipOf } from './level-files.ts';

const read = (files, game = 'words') =>
  readFiles(
    game,
    Object.entries(files).map(([path, bytes]) => ({ path, read: async () => Buffer.from(bytes) })),
  );
const results = async (files, game?) =>
  (await read(files, game)).entries.map((entry) => entry.puzzle ?? entry.problem.message);
const level = async (text, sections) => (await results(pair('1level', '', text, sections)))[0];
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));

describe('a pair of files', () => {
  test('loses its ring, and keeps its layers, facings, icons and names', async () => {
    const sections = {
      general: { name: '$1,2Up/$0,3down', author: 'Ann', levels: 1 },
      levels: { '0X': 2, '0Y': 1, '0dir': 3, '1X': 1, '1Y': 1 },
    };
    expect(await level('rock:l+flag+WIN:d ./keke:u IS', sections)).toBe(
      'title: Up\\/down/author: Ann/rules: 2/rock:l+flag+WIN:d level:d/keke:u IS',
    );
  });

  test('faces right where it has no facings, and is not inflated far past its size', async () => {
    const grid = gridFile('rock:u', { hasFacings: false, padding: 2 ** 20 });
    expect(await results({ ...pair('a', ''), 'a.l': grid })).toEqual(['rules: 2/rock']);
  });

  test.each([
    ['a b', [['wall (vertical)'], ['text_wall (vertical)']], 'wall_vertical WALL_VERTICAL'],
    ['a b c', [['red belt'], ['red_belt'], ['text_red belt']], 'red_belt_ red_belt RED_BELT_'],
    ['a b c', [['7up'], ['win'], ['level']], 'n_7up win_ level'],
    ['a b', [['猫'], ['狗']], 'n_ n__'],
    ['a', [['x'.repeat(30)]], 'x'.repeat(24)],
    [
      'a b',
      [
        ['text_eat', 1],
        ['text_idle', 3],
      ],
      'EAT IDLE',
    ],
  ])('names %s as level text can', async (text, slots, expected) => {
    expect(await level(text, { tiles: spareSlots(...slots) })).toBe(`rules: 2/${expected}`);
  });

  test('renames only the slots that it lists', async () => {
    const tiles = {
      changed_count: 2,
      changed: '',
      changed2: 'object001,',
      object001_name: 'cat',
      object002_name: 'old',
    };
    expect(await level('keke rock', { tiles })).toBe('rules: 2/cat rock');
  });

  test.each([
    ['045,036,', 'spell: WIN/'],
    // Without a header, they would spell WIN.
    ['036,', 'spell: X/'],
  ])('lets letters spell only the palette %s', async (palette, header) => {
    const tiles = { ...spareSlots(['text_w', 5], ['text_in', 5]), changed_short: palette };
    expect(await level('a b', { tiles })).toBe(`rules: 2/${header}@W @IN`);
  });

  test.each([
    ['a', ['text_3d', 2], 'the word 3D, which is not played'],
    ['a', ['text_sticky', 2], 'the word STICKY, which only a mod'],
    ['a', ['text_push', 1], 'the word PUSH as another kind'],
    ['b', ['box'], 'object121'],
    ['unknown', ['box'], '77,77'],
  ])('names what stops %s %s', async (text, slot, reason) => {
    expect(await level(text, { tiles: spareSlots(slot) })).toContain(reason);
  });

  test('is played though its palette has a word that is not', async () => {
    expect(await level('rock', { tiles: spareSlots(['text_chill', 2]) })).toBe('rules: 2/rock');
  });

  test.each([
    [{ '5level.L': gridFile(WALK) }, 'Add "5level.ld"'],
    [{ 'a.ld': settingsFile({ general: {} }) }, 'Add "a.l"'],
    [{ ...pair('a', ''), 'a.l': gridFile(WALK, { version: 259 }) }, 'version 259'],
    [{ ...pair('a', ''), 'a.ld': 'hello' }, 'no [general]'],
    [pair('a', '', Array(65).fill('.').join(' ')), 'at most 64 cells'],
    [pair('a', '', '.', { general: { leveltype: 1 } }), 'This is a map'],
  ])('says what is wrong with it (%#)', async (files, reason) => {
    expect(await results(files)).toEqual([expect.stringContaining(reason)]);
  });

  test('is refused when cut off, and never throws when damaged', async () => {
    const whole = gridFile(WALK);
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
        const files = pair('a', '');
        expect(await results({ ...files, 'a.l': whole.subarray(0, at) })).toEqual([expect.stringContaining('cut off')]);
        expect(await results({ ...files, 'a.l': whole.with(at, byte) })).toHaveLength(1);
      }),
    );
  });
});

describe('a levelpack', () => {
  const inFolder = renamed(LEVELPACK, (path) => `My pack/${path}`);
  const litter = { '__MACOSX/My pack/._1level.l': 'x', 'My pack/._1level.ld': 'x', 'My pack/1level.png': 'x' };
  const zipped = (files) => ({
    'pack.ZIP': zipOf(Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)]))),
  });

  test.each([
    ['loose', LEVELPACK],
    ['in a folder', inFolder],
    ['zipped on a Mac', zipped({ ...inFolder, ...litter })],
    ['zipped with backslashes, in capitals', zipped(renamed(LEVELPACK, (path) => `A\\B\\${path.toUpperCase()}`))],
    ['beside its own zip', { ...LEVELPACK, ...zipped(LEVELPACK) }],
  ])("comes in its map's order when %s", async (_, files) => {
    const batch = await read(files);
    expect(batch.entries.map(({ title }) => title).join(' ')).toBe('One Two Dice Three Four Five Six');
    expect(batch.levelpack.warning).toBeUndefined();
    expect(packOf(batch, '')).toEqual(packOf(await read(LEVELPACK), ''));
    expect(packOf(batch, '')).toMatchObject({ title: 'Garden', author: 'Ann', levels: { length: 6 } });
  });

  test('warns of its scripts', async () => {
    const { levelpack } = await read(zipped({ ...inFolder, 'My pack/Lua/rules.lua': 'os.exit()' }));
    expect(levelpack.warning.message).toContain('never run');
  });

  test('without a name takes that of its folder', async () => {
    expect(packOf(await read({ ...pair('x/Walks/1', 'A'), ...pair('x/Walks/2', 'B') }), '').title).toBe('Walks');
  });

  test('is refused where its zip is cut off, declares too much, or hides how much it holds', async () => {
    const zip = zipOf({ 'a.l': new Uint8Array(2 ** 20) });
    const declaring = (size) => {
      const copy = Buffer.from(zip);
      copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
      return { 'a.zip': copy };
    };
    expect(await results({ 'a.zip': zip.subarray(0, 99) })).toEqual([expect.stringContaining('cannot be opened')]);
    expect(await results({ 'a.zip': zipOf({ 'a.l': [new Uint8Array(2 ** 23 + 1), { level: 0 }] }) })).toEqual([
      expect.stringContaining('too large'),
    ]);
    expect(await results(declaring(100))).toEqual([expect.stringContaining('cannot be opened')]);
  });
});

test("a folder of any game's puzzles is read in the order of its files' numbers", async () => {
  const files = { 'x/10.txt': '1 2/3 0', 'x/9.CSV': '1,2\n0,3', 'x/cover.png': '\0' };
  expect(await results(files, 'slide')).toEqual(['1 2/0 3', '1 2/3 0']);
  expect(await results({ 'a.png': '', 'b.png': '' }, 'slide')).toEqual([expect.stringContaining('.txt')]);
});
