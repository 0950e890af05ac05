import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fits, parseField } from './field.ts';
import { kicksOf } from './kicks.ts';
import { type Cell, cellsOf, centred, PIECE_KINDS, type Piece, type PieceKind, SHAPES } from './pieces.ts';
import { anyField } from './testing.ts';
import { turned } from './turn.ts';

const { FEWMOVES_CASES } = process.env;

function pieceOn(kind: PieceKind, orientation: number, [[x, y]]: readonly Cell[]): Piece {
  const [dx, dy] = SHAPES[kind][orientation][0];
  return { kind, orientation, x: x - dx, y: y - dy };
}

test.each([
  ['I', '3,19 4,19 5,19 6,19'],
  ['O', '4,19 5,19 4,20 5,20'],
  ['T', '3,19 4,19 5,19 4,20'],
  ['L', '3,19 4,19 5,19 5,20'],
  ['J', '3,19 4,19 5,19 3,20'],
  ['S', '3,19 4,19 4,20 5,20'],
  ['Z', '4,19 5,19 3,20 4,20'],
] as const)('%s enters on %s', (kind, cells) => {
  expect(cellsOf(centred(kind, 10, 19)).join(' ')).toBe(cells);
});

test('the kicks are those that the five offsets of each SRS orientation give', () => {
  const offsets = {
    T: ['0,0 0,0 0,0 0,0 0,0', '0,0 1,0 1,-1 0,2 1,2', '0,0 0,0 0,0 0,0 0,0', '0,0 -1,0 -1,-1 0,2 -1,2'],
    I: ['0,0 -1,0 2,0 -1,0 2,0', '-1,0 0,0 0,0 0,1 0,-2', '-1,1 1,1 -2,1 1,0 -2,0', '0,1 0,1 0,1 0,-1 0,2'],
  };
  for (const kind of PIECE_KINDS.filter((other) => other !== 'O')) {
    const table = offsets[kind === 'I' ? 'I' : 'T'].map((row) =>
      row.split(' ').map((pair) => pair.split(',').map(Number)),
    );
    for (const [from, before] of table.entries()) {
      for (const turn of [1, 3] as const) {
        const after = table[(from + turn) & 3];
        const shifts = before.map(([x, y], test) => [x - after[test][0], y - after[test][1]]);
        expect(kicksOf('srs', kind, from, turn)).toEqual(shifts.map(([x, y]) => [x - shifts[0][0], y - shifts[0][1]]));
      }
    }
  }
});

test('under SRS+ a mirrored I turns the mirrored way', () => {
  for (let from = 0; from < 4; from++) {
    const mirrored = kicksOf('srs+', 'I', -from & 3, 3).map(([x, y]) => [0 - x, y]);
    expect(kicksOf('srs+', 'I', from, 1)).toEqual(mirrored);
  }
});

test('a half turn on the floor kicks up, and without kicks fails', () => {
  const floor = parseField('', 10);
  const flat = centred('T', 10, 0);
  expect(turned(floor, flat, 2, 'srs')?.piece).toEqual({ ...flat, orientation: 2, y: flat.y + 1 });
  expect(turned(floor, flat, 2, 'none')).toBeUndefined();
});

test('a turn never ends inside the stack', () => {
  const piece = fc.record({
    kind: fc.constantFrom(...PIECE_KINDS),
    x: fc.nat(7),
    y: fc.nat(8),
    orientation: fc.nat(3),
  });
  fc.assert(
    fc.property(anyField(10, 8), piece, fc.constantFrom(1, 2, 3), (field, from, turn) => {
      const result = turned(field, from, turn, 'srs');
      return !result || fits(field, result.piece);
    }),
  );
});

interface TurnCase {
  readonly field: string[];
  readonly piece: PieceKind;
  readonly before: Cell[];
  readonly orientation: string;
  readonly rotation: 'cw' | 'ccw';
  readonly after: Cell[] | null;
  readonly kick: number | null;
}

test.runIf(FEWMOVES_CASES)("every recorded turn agrees with another engine's", () => {
  const { cases }: { cases: TurnCase[] } = JSON.parse(readFileSync(`${FEWMOVES_CASES}/blocks-rotations.json`, 'utf8'));
  expect(cases.length).toBeGreaterThan(0);
  for (const { field, piece, before, orientation, rotation, after, kick } of cases) {
    const from = pieceOn(piece, '0R2L'.indexOf(orientation), before);
    expect(cellsOf(from)).toEqual(before);
    const result = turned(parseField(field.join('/'), 10), from, rotation === 'cw' ? 1 : 3, 'srs');
    expect(result ? { cells: cellsOf(result.piece), kick: result.kick } : null).toEqual(
      after && { cells: after, kick },
    );
  }
});
