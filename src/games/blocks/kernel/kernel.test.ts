import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../../core/problem.ts';
import { findRoutes } from '../bot/routes.ts';
import { fits, formatField, fullRows, withoutFullRows, withPiece } from '../field.ts';
import { MODES } from '../modes.ts';
import { resolveOptions } from '../options.ts';
import { footprint, PIECE_KINDS } from '../pieces.ts';
import { anyField } from '../testing.ts';
import { SPIN_RULES } from '../turn.ts';
import { geometryOf, kernelFor } from './kernel.ts';
import { perft, plainPerft } from './perft.ts';

const { FEWMOVES_CASES } = process.env;

const anyOptions = fc.oneof(
  fc.record({
    mode: fc.constant('practice'),
    kicks: fc.constantFrom('srs', 'srs+'),
    spins: fc.constantFrom(...SPIN_RULES),
  }),
  fc.record({
    mode: fc.constant('easy'),
    width: fc.integer({ min: 4, max: 40 }),
    height: fc.integer({ min: 8, max: 60 }),
  }),
);

test('the kernel finds the placements, spins and clears that the rules allow, and no others', () => {
  const positions = anyOptions
    .map(resolveOptions)
    .chain((options) => fc.tuple(fc.constant(options), anyField(options.width, options.height + 2)));
  const spins = new Set<string>();
  fc.assert(
    fc.property(positions, ([options, field]) => {
      const geometry = geometryOf(options);
      const kernel = kernelFor(geometry);
      for (const kind of PIECE_KINDS) {
        const entry = MODES[options.mode].entries(kind, options).find((piece) => fits(field, piece));
        const routes = entry ? findRoutes(field, entry, geometry, 'oneRow') : [];
        const found = kernel.placements(field, kind);
        const describe = ({ piece, spin }) => `${footprint(piece)} ${spin}`;
        expect(found.map(describe).sort()).toEqual(routes.map(describe).sort());
        for (const { spin } of found) spins.add(`${kind === 'T' ? 'T' : 'other'} ${spin}`);
        for (const [index, placement] of found.entries()) {
          const painted = withPiece(field, placement.piece);
          const lines = fullRows(painted).length;
          if (lines === 0 && index % 16 > 0) continue;
          const rows = withoutFullRows(painted).rows.map((row) => row.replace(/[A-Z]/g, '#'));
          expect(kernel.place(field, placement)).toEqual({ field: { width: field.width, rows }, lines });
        }
      }
    }),
    { numRuns: Number(process.env.FEWMOVES_FIELDS ?? 40) },
  );
  expect(spins.size).toBe(6);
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

test('perft equals the plain count, even among towers', () => {
  const towers = '#........#/'.repeat(36);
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
