import { describe, expect, test } from 'vitest';
import { formatGrid } from '../notation.ts';
import { play, start, under } from './helpers.ts';

/**
 * Tables of one case a line: what it shows | laws beside CAT IS YOU | board | moves | the board after them, or how play
 * ends. Facings are compared only where the expected board names one.
 */
type Cases = Readonly<Record<string, string>>;

const rowsOf = (table: string): string[][] =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((field) => field.trim()));

export function testCases(cases: Cases, headers = ''): void {
  describe.each(Object.entries(cases))('%s', (_, table) => {
    test.each(rowsOf(table))('%s', (_name, laws, board, moves, expected) => {
      const end = play(start(headers + under(laws ? `CAT IS YOU, ${laws}` : 'CAT IS YOU', board)), moves);
      const rows = formatGrid(end).split('/');
      const room = board.split('/').map((row, y) => rows[y].split(' ', row.split(' ').length).join(' '));
      const shown = expected.includes(':') ? room.join('/') : room.join('/').replace(/:./g, '');
      expect(end.status === 'playing' ? shown : end.status).toBe(expected);
    });
  });
}

export const wordsInLaws = (cases: Cases): string[] =>
  Object.values(cases).flatMap((table) => rowsOf(table).flatMap(([, laws]) => laws.split(/,? /)));
