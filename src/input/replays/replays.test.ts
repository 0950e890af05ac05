import lzString from 'lz-string';
import { expect, test } from 'vitest';
import { parseRecord } from '../../core/parse-record.ts';
import { summarize } from '../../core/replay.ts';
import { playedPieces } from '../../games/blocks/bot/review.ts';
import { blocks } from '../../games/blocks/rules.ts';
import { readReplay } from './index.ts';
import { jstrisReplay, tetrioFile } from './testing.ts';

const landings = (record) =>
  playedPieces(record).map(({ locked, lockedAt }) => `${lockedAt} ${locked.kind} ${locked.cells.join(' ')}`);

// The site's own snapshot of a game with this seed lists its first bag as J L S Z I T O.
test('TETR.IO: a held key reaches the wall once DAS is over, and not before', async () => {
  const keys = '0+moveLeft 7-moveLeft 7+hardDrop 10+moveRight 16+hardDrop 16-moveRight';
  const record = await readReplay(tetrioFile(keys, { piecesplaced: 2 }));
  expect(landings(record)).toEqual(['117 J 0,0 1,0 2,0 0,1', '267 L 4,0 5,0 6,0 6,1']);
  expect(record.options).toMatchObject({ queue: expect.stringMatching(/^JLSZITO/), kicks: 'srs+' });
});

test('TETR.IO: a piece that rests for more than thirty frames locks by itself', async () => {
  const record = await readReplay(tetrioFile('0+softDrop 60-softDrop', { piecesplaced: 1 }));
  expect(landings(record)).toEqual(['517 J 3,0 4,0 5,0 3,1']);
});

test('TETR.IO: three taps where one held key would do are two finesse faults', async () => {
  const keys = '0+moveLeft 1-moveLeft 2+moveLeft 3-moveLeft 4+moveLeft 5-moveLeft 6+hardDrop';
  expect(summarize(blocks, await readReplay(tetrioFile(keys, { piecesplaced: 1 }))).totals.faults).toBe(2);
});

test('Jstris: times begin again every 4,094 ms, and garbage rises under the piece', async () => {
  const actions = [
    [0, 11, '00010', '1001'],
    [4000, 7],
    [100, 7],
  ];
  const record = await readReplay(JSON.stringify(jstrisReplay(actions)));
  expect(playedPieces(record).map(({ lockedAt }) => lockedAt)).toEqual([4000, 4194]);
  expect(playedPieces(record)[0].before.field.rows).toEqual(['#########.', '#########.']);
});

test('a code gives the same record however it was copied, and one that can be stored', async () => {
  const json = JSON.stringify(
    jstrisReplay([
      [50, 2],
      [90, 7],
    ]),
  );
  const code = lzString.compressToEncodedURIComponent(json);
  const forms = [
    `\ufeff${json}\r\n`,
    `My best:\n${code.replace(/.{40}/g, '$&\r\n')}`,
    `"${code}"`,
    Buffer.from(`\ufeff${code}`, 'utf16le'),
  ];
  const record = parseRecord(await readReplay(code));
  for (const form of forms) expect(await readReplay(form)).toEqual(record);
});

test.each([
  ['a game that misses its stated lines', tetrioFile('0+hardDrop', { piecesplaced: 1, lines: 1 }), 'replay.diverges'],
  ['a Sprint short of its lines', JSON.stringify(jstrisReplay([[1, 7]], 1)), 'replay.diverges'],
  ['a wide board', tetrioFile('0+hardDrop', { piecesplaced: 1 }, { boardwidth: 12 }), 'replay.unsupported'],
  ['a Jstris map', JSON.stringify(jstrisReplay([[1, 7]], 6 << 16)), 'replay.otherMode'],
  ['a match', '{"replay":{"rounds":[]}}', 'replay.notSolo'],
  [
    'a code cut short',
    lzString.compressToEncodedURIComponent(JSON.stringify(jstrisReplay([[1, 7]]))).slice(0, 60),
    'replay.damaged',
  ],
  ['a link', 'https://jstris.jezevec10.com/replay/1', 'replay.link'],
  ['other text', 'hello', 'replay.unknown'],
])('%s is refused', (_, text, code) => expect(readReplay(text)).rejects.toMatchObject({ code }));

test('only an imported game may put a piece where it likes', () => {
  const start = (options) => blocks.start({ puzzle: 'a', rules: 1, options });
  for (const mode of ['sprint', 'practice']) expect(() => blocks.apply(start({ mode }), 'put:3,3,0,none,0')).toThrow();
  expect(() => blocks.apply(start({ mode: 'sprint', imported: 'sprint' }), 'put:3,3,0,none,0')).toThrow();
});

test('Jstris: before version 3.3, an opening of both S and Z gave way to the third piece', async () => {
  const opening = async (v, seed) => {
    const { c, d } = jstrisReplay([[1, 7]]);
    return (await readReplay(JSON.stringify({ c: { ...c, v, seed }, d }))).options.queue.slice(0, 3);
  };
  expect([await opening(3.3, 's30'), await opening(3.2, 's30')]).toEqual(['ZST', 'TSZ']);
});
