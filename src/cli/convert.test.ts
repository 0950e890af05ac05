import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decoder, encoder } from 'tetris-fumen';
import { expect, it } from 'vitest';
import { buildForTest } from '../../test/build-for-test.ts';
import { LEVELPACK, WALK, zipOf } from '../../test/level-files.ts';

const { folder, fewmoves } = await buildForTest();
const lines = (out) => out.trim().split('\n').map(JSON.parse);
const convert = (game, input, ...flags) => fewmoves(['convert', game, '--file', '-', ...flags], { input });

mkdirSync(join(folder, 'pack'));
for (const [name, bytes] of Object.entries(LEVELPACK)) writeFileSync(join(folder, 'pack', name), bytes);
writeFileSync(join(folder, 'pack.zip'), zipOf(LEVELPACK));

it('gives a line for each level of a folder, and names the file and the word that stop one', () => {
  const { code, out, err } = fewmoves(['convert', 'words', '--file', 'pack', '--json']);
  expect(lines(out)).toHaveLength(7);
  expect(lines(out)[0].puzzle).toBe(`title: One/rules: 2/${WALK}`);
  expect(lines(out)[2]).toMatchObject({ status: 'invalid', file: 'pack/7level.l' });
  expect([code, err]).toEqual([1, expect.stringMatching(/pack\/7level.l \(Dice\): .*CHILL/)]);
});

it.each(['convert --to pack', 'convert --to link', 'draw'])("%s shows our animal in a character's part", (line) => {
  const [command, ...flags] = line.split(' ');
  const { out } = fewmoves([command, 'words', '--file', 'pack/9level.l', ...flags]);
  expect([/FOX/.test(out), /keke/i.test(out)]).toEqual([true, false]);
});

it('makes a zip a pack, and solve finds the other half of a level file', () => {
  const pack = JSON.parse(fewmoves(['convert', 'words', '--file', 'pack.zip', '--to', 'pack']).out);
  expect(pack).toMatchObject({ format: 1, title: 'Garden', levels: { length: 6 } });
  expect(fewmoves(['solve', 'words', '--file', 'pack/9level.l']).out).toMatch(
    /│ KEKE IS YOU .*rules: 2\nSolved, length 2/s,
  );
});

it.each([
  ['klotski', 'aXXb/aXXb/cdde/cfge/h..i', 'common-code', '1A9BF0C00\n'],
  ['klotski', '1A9BF0C00', 'short-code', '4WVE1\n'],
  ['slide', 'name,board,solution\nOne,1 2/0 3,L', 'text', '1 2/0 3\tL\n'],
  ['slide', '1 2\n0 3', 'link', 'http://127.0.0.1:8630/slide?puzzle=1+2%2F0+3\n'],
  ['words', 'nudge: Push/pull. Then go\ncat . .', 'text', 'nudge: Push\\/pull. Then go/cat . .\n'],
  ['words', 'nudge: Up/down IS it\nrules: 2\ncat . .', 'text', 'nudge: Up\\/down IS it/rules: 2/cat . .\n'],
  ['words', 'title: A/CAT IS YOU\ntitle: B/CAT IS WIN', 'text', 'title: A/CAT IS YOU\ntitle: B/CAT IS WIN\n'],
  ['words', 'title: a\\/b/CAT IS YOU/cat . .', 'grid', 'title: a/b\nCAT IS YOU\ncat . .\n\n'],
  ['blocks', '2\nXX__XXXXXX\nXX__XXXXXX\n\nv115@bhI8KeAgH', 'text', '##..######/##..######\n#########.\n'],
])('writes %s %j as %s', (game, input, form, output) => {
  expect(convert(game, input, '--to', form)).toMatchObject({ code: 0, out: output });
});

it('keeps the queue and the held piece of a fumen', () => {
  const text = '####....##?[T]IOL\n';
  expect(convert('blocks', convert('blocks', text, '--to', 'fumen').out).out).toBe(text);
});

it('takes any pages of a fumen, or pieces of a record', () => {
  const operation = (x: number) => ({ type: 'O', rotation: 'spawn', x, y: 0 });
  const fumen = encoder.encode([0, 2, 4].map((x) => ({ operation: operation(x), comment: `At ${x}` })));
  expect(convert('blocks', fumen).out).toBe('..........?OOO\n');
  expect(convert('blocks', fumen, '--to', 'fumen').out).toBe(`${fumen}\n`);
  expect(convert('blocks', fumen, '--pages', '2-').out).toBe('OO......../OO........?OO\nOOOO....../OOOO......?O\n');
  expect(JSON.parse(convert('blocks', fumen, '--pages', '3', '--json').out)).toMatchObject({
    page: 3,
    pages: 3,
    comment: 'At 4',
  });
  expect(convert('blocks', fumen, '--pages', '2-4')).toMatchObject({ code: 1, err: expect.stringContaining('1 to 3') });
  expect(convert('blocks', fumen, '--pages', 'some').code).toBe(2);

  fewmoves(['bot', '--pieces', '9', '--strength', '2', '--out', 'nine.json']);
  const { out } = fewmoves(['convert', 'blocks', '--file', 'nine.json', '--to', 'fumen', '--pages', '3-7']);
  expect(decoder.decode(out).map(({ operation }) => !!operation)).toEqual(Array(5).fill(true));
});

it('refuses a form that the game lacks, or that cannot hold the puzzle', () => {
  expect(convert('slide', '1 2/0 3', '--to', 'fumen')).toMatchObject({ code: 2, err: expect.stringContaining('grid') });
  expect(convert('klotski', 'XX/XX/..', '--to', 'short-code')).toMatchObject({ code: 1, out: '' });
});
