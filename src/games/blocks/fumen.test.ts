import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decoder, encoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { attempt, Problem } from '../../core/problem.ts';
import { formatField, parseField } from './field.ts';
import { exportFumen, readFumen, writeFumen } from './fumen.ts';
import { resolveOptions } from './options.ts';
import { cellsOf, PIECE_KINDS } from './pieces.ts';
import { setupAt } from './setup.ts';
import { anyField } from './testing.ts';

const { FEWMOVES_CASES } = process.env;

function importFumen(text: string) {
  const pages = readFumen(text);
  const { piece } = pages[0];
  return {
    ...setupAt(pages[0]),
    piece: piece ? { kind: piece.kind, cells: cellsOf(piece) } : null,
    pages: pages.length,
  };
}

const OPENER = 'v115@9gE8DeG8CeH8BeG8CeA8JeAgH';
const OPENER_ROWS = '#####....#/######...#/#######..#/######...#';

test.each([
  OPENER,
  ` ${OPENER}\r\n`,
  `https://example.org/?${OPENER}`,
  encodeURIComponent(OPENER),
  `${OPENER}#english.js`,
  `https://example.org/?${OPENER.replace('v', 'D')}`,
  `100% PC: ${OPENER}`,
  `${OPENER} is the one I meant`,
  `${OPENER}\nthanks`,
  `${OPENER.slice(0, 15)}\n${OPENER.slice(15)}\nthanks`,
  `${OPENER.slice(0, 15)} ${OPENER.slice(15)}`,
])('reads %j', (text) => expect(importFumen(text)).toEqual({ field: OPENER_ROWS, queue: '', piece: null, pages: 1 }));

test('writes what other tools write', () => {
  expect(exportFumen(parseField(OPENER_ROWS, 10))).toBe(OPENER);
});

test('a field and a queue come back from their fumen', () => {
  fc.assert(
    fc.property(anyField(10, 23), fc.stringMatching(/^[IOTLJSZ]{0,20}$/), (field, queue) => {
      expect(importFumen(exportFumen(field, queue))).toMatchObject({ field: formatField(field), queue });
    }),
  );
});

test('is read the same after a query has turned its + into spaces, and with words after it', () => {
  let withPlus = 0;
  fc.assert(
    fc.property(anyField(10, 23), fc.stringMatching(/^[IOTLJSZ]{0,20}$/), fc.lorem(), (field, queue, words) => {
      const fumen = exportFumen(field, queue);
      if (fumen.includes('+')) withPlus++;
      expect(importFumen(new URLSearchParams(`puzzle=${fumen}`).get('puzzle'))).toEqual(importFumen(fumen));
      expect(importFumen(`${fumen} ${words}`)).toEqual(importFumen(fumen));
    }),
    { numRuns: 300 },
  );
  expect(withPlus).toBeGreaterThan(0);
});

test('keeps colours, and the held piece', () => {
  const diagram = importFumen(exportFumen(parseField('IOTLJSZ#..', 10), 'TLJ', 'I'));
  expect(diagram).toMatchObject({ field: 'IOTLJSZ#..', queue: 'TLJ', hold: 'I' });
  expect(importFumen(exportFumen(parseField('', 10), '', 'S'))).toMatchObject({ queue: '', hold: 'S' });
});

test('pages come back with their fields, pieces, queues and words', () => {
  const kind = fc.constantFrom(...PIECE_KINDS);
  const page = fc.record({
    field: anyField(10, 8),
    piece: fc.option(fc.record({ kind, x: fc.nat(6), y: fc.integer({ min: 8, max: 19 }), orientation: fc.nat(3) }), {
      nil: undefined,
    }),
    queue: fc.stringMatching(/^[IOTLJSZ]{1,8}$/),
    hold: fc.option(kind, { nil: undefined }),
    comment: fc.constantFrom('', '<b>two words</b>', '全消 100%', 'a;b\nc'),
  });
  fc.assert(
    fc.property(fc.array(page, { minLength: 1, maxLength: 5 }), (pages) => {
      const fumen = writeFumen(pages);
      expect(readFumen(fumen)).toEqual(pages);
      const cells = decoder.decode(fumen).map(
        (read) =>
          read.operation &&
          read
            .mino()
            .positions()
            .map(({ x, y }) => [x, y]),
      );
      expect(cells).toEqual(pages.map(({ piece }) => piece && cellsOf(piece)));
    }),
  );
});

test('two pages with the same quiz both keep it', () => {
  const page = { field: parseField('', 10), piece: { kind: 'O', x: 0, y: 0, orientation: 0 }, queue: 'OTL' };
  expect(readFumen(writeFumen([page, page]))).toMatchObject([page, page]);
});

test('a quiz moves on from page to page, through the hold, and without one the pages give the queue', () => {
  const operations = [
    { type: 'I', rotation: 'spawn', x: 1, y: 0 },
    { type: 'O', rotation: 'spawn', x: 8, y: 0 },
    undefined,
  ];
  const queues = (comment: string) =>
    readFumen(
      encoder.encode(operations.map((operation, page) => ({ operation, comment: page ? undefined : comment }))),
    ).map(({ hold = '', queue, comment }) => `${hold}|${queue}|${comment}`);
  expect(queues('#Q=[](O)ITL;Go on')).toEqual(['|OITL|Go on', 'O|TL|Go on', 'T|L|Go on']);
  expect(queues('Left first')).toEqual(['|IO|Left first', '|O|Left first', '||Left first']);
});

test.each(['', 'hello', 'v115@', OPENER.slice(0, 14), 'v115@%'])('refuses %j', (text) => {
  expect(attempt(() => importFumen(text))).toMatchObject({ code: 'blocks.badFumen' });
});

test('refuses to write a field that a fumen cannot hold', () => {
  expect(attempt(() => exportFumen(parseField('#...', 4)))).toMatchObject({ code: 'blocks.notForFumen' });
});

test('any text is refused or can be practised', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Za-z0-9+/?]{0,40}$/), fc.constantFrom('', 'vhA', '9gE8Je'), (data, field) => {
      const diagram = attempt(() => importFumen(`v115@${field}${data}`));
      if (!(diagram instanceof Problem))
        resolveOptions({ mode: 'practice', field: diagram.field, queue: diagram.queue });
    }),
    { numRuns: 500 },
  );
});

interface FumenCase {
  readonly fumen: string;
  readonly pages: number;
  readonly field: string[];
  readonly piece: { type: string; cells: number[][] } | null;
}

test.runIf(FEWMOVES_CASES)('reads every published fumen', () => {
  const { cases }: { cases: FumenCase[] } = JSON.parse(readFileSync(`${FEWMOVES_CASES}/blocks-fumen.json`, 'utf8'));
  expect(cases.length).toBeGreaterThan(0);
  for (const { fumen, pages, field, piece } of cases) {
    const rows = field.join('/').replaceAll('X', '#');
    expect(importFumen(fumen)).toMatchObject({
      field: rows,
      pages,
      piece: piece && { kind: piece.type, cells: piece.cells },
    });
    expect(importFumen(exportFumen(parseField(rows, 10))).field).toBe(rows);
  }
});
