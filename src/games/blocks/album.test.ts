import { decoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { attempt } from '../../core/problem.ts';
import { albumOf, albumOfPlay, readableFumen } from './album.ts';
import { playOut } from './bot/play-out.ts';
import { playedPieces } from './bot/review.ts';
import { formatField, parseField } from './field.ts';
import { readFumen } from './fumen.ts';
import { setupOf } from './testing.ts';

function played(options, strengths) {
  const setup = setupOf(options);
  return { ...setup, logs: playOut(setup, strengths).logs };
}

test('any stretch of a play, garbage and all, is read back as it was played', () => {
  const record = played({ mode: 'practice', pieces: 30, garbage: 2 }, [2]);
  const pieces = playedPieces(record);
  for (const [first, last] of [
    [1, 30],
    [2, 2],
    [6, 17],
  ]) {
    const fumen = readableFumen(albumOfPlay(record, 0).stretch(first, last));
    const stretch = pieces.slice(first - 1, last);
    const cells = decoder.decode(fumen).map((page) =>
      page
        .mino()
        .positions()
        .map(({ x, y }) => [x, y]),
    );
    expect(cells).toEqual(stretch.map(({ locked }) => locked.cells));
    for (const [at, { field, hold, queue }] of readFumen(fumen).entries()) {
      const { before } = stretch[at];
      expect([formatField(field), hold ?? null]).toEqual([formatField(before.field), before.hold]);
      expect(queue.slice(0, 6)).toBe(before.piece.kind + before.queue.slice(0, 5).join(''));
      expect(queue.length).toBeGreaterThanOrEqual(5 + stretch.length - at);
    }
  }
  expect(pieces.some(({ before }) => before.hold)).toBe(true);
});

test('one quiz serves a whole game, so a page takes few letters', () => {
  const pages = albumOfPlay(played({ mode: 'practice', pieces: 60 }, [2]), 0).stretch(1);
  expect(readableFumen(pages).length).toBeLessThan(6 * pages.length);
});

test('a game that was lost at the very top still has a page for every piece', () => {
  const record = played({ mode: 'practice', garbage: 8 }, [1]);
  expect(readFumen(readableFumen(albumOfPlay(record, 0).stretch(1)))).toHaveLength(playedPieces(record).length);
});

test('refuses pages that are not there, and more than can be read back', () => {
  const pages = Array.from({ length: 900 }, (_, at) => ({ field: parseField('', 10), comment: `This is page ${at}` }));
  for (const [first, last] of [
    [0, 1],
    [3, 2],
    [1, 901],
    [1.5, 2],
  ]) {
    expect(attempt(() => albumOf(pages).stretch(first, last))).toMatchObject({ code: 'blocks.noSuchPages' });
  }
  expect(attempt(() => readableFumen(pages))).toMatchObject({ code: 'blocks.fumenTooLong' });
});
