import { expect, test } from 'vitest';
import type { Log } from '../../../core/log.ts';
import { createRecord, type PlayRecord } from '../../../core/record.ts';
import { replayTimed } from '../../../core/replay.ts';
import { countHoles, type Field, withCells } from '../field.ts';
import type { BlocksOptions } from '../options.ts';
import { centred } from '../pieces.ts';
import { blocks } from '../rules.ts';
import { Game, live, setupOf } from '../testing.ts';
import { playOut } from './play-out.ts';
import { playedPieces, ratePlacement } from './review.ts';

function recordOf(options: Partial<BlocksOptions>, log: Log): PlayRecord {
  const record = createRecord(blocks, { ...setupOf(options), origin: { kind: 'dealt' } }, { id: '', startedAt: 0 });
  return { ...record, logs: [log] };
}

const atOnce = (moves: string): Log => moves.split(' ').map((move) => [0, move]);

test('burying a ready well is a blunder, and filling it is best', () => {
  const options = { mode: 'practice', queue: 'IOSZLJ', field: '#########./'.repeat(4) } as const;
  const rate = (moves: string) => ratePlacement(playedPieces(recordOf(options, atOnce(moves)))[0]);
  const buried = rate('+right +left +right +right +right +hard');
  expect(buried).toMatchObject({ grade: 'blunder', holes: 4, faults: 4 });
  expect(buried.best.cells.join(' ')).toBe('9,0 9,1 9,2 9,3');
  expect(rate('+cw +right +right +right +right +hard')).toMatchObject({ grade: 'best', loss: 0, holes: 0 });
});

test('pieces that lock by themselves are listed, each from its own start', () => {
  const record = recordOf({ mode: 'easy', fall: 100 }, [[60_000, ':pause']]);
  const pieces = playedPieces(record);
  expect(pieces).toHaveLength(replayTimed(blocks, record).totals.pieces);
  for (const [index, { before, locked }] of pieces.entries()) {
    expect([before.totals.pieces, before.piece.kind]).toEqual([index, locked.kind]);
  }
});

test('a piece played after an undo is rated on the field that it fell on', () => {
  const pieces = playedPieces(recordOf({ mode: 'practice', queue: 'TI' }, atOnce('+hard undo +hold +hard')));
  expect(pieces.map(({ before, locked }) => [before.field.rows.length, locked.kind])).toEqual([
    [0, 'T'],
    [0, 'I'],
  ]);
});

test('a stronger bot loses less', () => {
  const options = { mode: 'practice', pieces: 25 } as const;
  const [weak, strong] = [1, 4].map((strength) => {
    const pieces = playedPieces(recordOf(options, playOut(setupOf(options), [strength]).logs[0]));
    return pieces.reduce((sum, piece) => sum + ratePlacement(piece).loss, 0);
  });
  expect(strong).toBeLessThan(weak / 2);
});

test.each<[string, (x: number) => number]>([
  ['a high stack', (x) => (x === 0 ? 0 : 45)],
  ['a tower', (x) => (x > 8 && x < 12 ? 50 : 0)],
])('on a classic board too tall for a bitboard, with %s, the choice makes no hole', (_, heightAt) => {
  const cellAt = (x: number, y: number): string => (y < heightAt(x) ? '#' : '.');
  const rows = Array.from({ length: 50 }, (_, y) => Array.from({ length: 20 }, (_, x) => cellAt(x, y)).join(''));
  const field: Field = { width: 20, rows: rows.filter((row) => row.includes('#')) };
  const game = new Game({ mode: 'easy', width: 20, height: 60 });
  game.state = { ...game.state, field, piece: { ...game.piece, ...centred('L', 20, 58) } };
  const before = live(game.state);
  const { best } = ratePlacement({ before, locked: game.play('hard').eventsOf('locked')[0] });
  expect(countHoles(withCells(field, best.cells, '#'))).toBe(0);
  expect(best.cells[0][1]).toBeLessThan(50);
});
