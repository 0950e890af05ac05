import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../../core/problem.ts';
import { fits, formatField, fullRows, withoutFullRows, withPiece } from '../field.ts';
import { MODES } from '../modes.ts';
import { resolveOptions } from '../options.ts';
import { footprint, PIECE_KINDS } from '../pieces.ts';
import { anyField } from '../testing.ts';
import { MAX_STACK, toBitboard } from './bitboard.ts';
import { perft, plainPerft } from './perft.ts';
import { PlacementFinder, spinOf } from './placements.ts';
import { findRoutes } from './routes.ts';

const { FEWMOVES_CASES } = process.env;

const anyOptions = fc.oneof(
  fc.record({ mode: fc.constant('sprint'), kicks: fc.constantFrom('srs', 'srs+') }),
  fc.record({
    mode: fc.constant('easy'),
    width: fc.integer({ min: 4, max: 40 }),
    height: fc.integer({ min: 8, max: 25 }),
  }),
);

test('the bitboard generator finds the placements and spins that the rules allow, and no others', () => {
  const positions = anyOptions
    .map(resolveOptions)
    .chain((options) =>
      fc.tuple(fc.constant(options), anyField(options.width, Math.min(options.height + 2, MAX_STACK))),
    );
  const spins = new Set<string>();
  fc.assert(
    fc.property(positions, ([options, field]) => {
      const { entries, turns } = MODES[options.mode];
      const movement = { kicks: options.kicks, turns };
      const board = toBitboard(field);
      const after = board.slice();
      for (const kind of PIECE_KINDS) {
        const entry = entries(kind, options).find((piece) => fits(field, piece));
        const routes = entry ? findRoutes(field, entry, movement, 'oneRow') : [];
        const expected = routes.map(({ piece, spin }) => {
          const painted = withPiece(field, piece);
          spins.add(spin);
          const low = toBitboard(withoutFullRows(painted));
          return `${footprint(piece)} ${spin} ${fullRows(painted).length} ${low}`;
        });
        const finder = new PlacementFinder(entries(kind, options), movement);
        const count = finder.find(board);
        const found = finder.found.slice(0, count).map((placement) => {
          const lines = finder.place(board, placement, after);
          const low = after.map((column) => column % 2 ** MAX_STACK);
          return `${footprint(finder.pieceAt(placement))} ${spinOf(placement)} ${lines} ${low}`;
        });
        expect(found.sort()).toEqual(expected.sort());
        expect(finder.count(board)).toBe(count);
      }
    }),
    { numRuns: 40 },
  );
  expect([...spins].sort()).toEqual(['full', 'mini', 'none']);
});

// The counts that Kixenon/cobra-movegen also gives.
test.each([
  ['I', 17],
  ['IO', 153],
  ['IOL', 5266],
  ['IOLJ', 188_374],
  ['IOLJS', 3_497_187],
])('%s has %i ways to fall on an empty field', (queue, nodes) => {
  expect(perft(queue)).toBe(nodes);
});

test('perft equals the plain count, even where the stack outgrows a bitboard', () => {
  const towers = '#........#/'.repeat(MAX_STACK + 3);
  expect(perft('TI', towers)).toBe(plainPerft('TI', towers));
  fc.assert(
    fc.property(anyField(10, 30), fc.stringMatching(/^[IOTLJSZ]{2}$/), (field, queue) => {
      expect(perft(queue, formatField(field))).toBe(plainPerft(queue, formatField(field)));
    }),
    { numRuns: 8 },
  );
});

test('a blocked entry counts nothing, and an empty queue is refused', () => {
  expect(perft('T', '....#...../'.repeat(20))).toBe(0);
  expect(attempt(() => perft(''))).toMatchObject({ code: 'blocks.queueLength' });
});

test.runIf(FEWMOVES_CASES)('perft gives every recorded count', () => {
  const rows = readFileSync(`${FEWMOVES_CASES}/blocks-perft.tsv`, 'utf8').trimEnd().split('\n').slice(1);
  expect(rows.length).toBeGreaterThan(0);
  for (const [field, queue, nodes] of rows.map((row) => row.split('\t')))
    expect(perft(queue, field)).toBe(Number(nodes));
});
