import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt, Problem } from '../../core/problem.ts';
import { isSolvable, isSolved } from './board.ts';
import { readLegacySave } from './legacy.ts';
import { parseBoard } from './notation.ts';

const grid = (text: string): number[][] => text.split('/').map((row) => row.split(' ').map(Number));

const SAVE = {
  username: 'player',
  gridSize: 3,
  puzzleState: grid('1 2 3/4 5 0/7 8 6'),
  emptyX: 1,
  emptyY: 2,
  stepCount: 152,
  imagePath: 'image/animal/animal',
  imageNum: 1,
  saveTime: '2026-01-21 14:30:45',
};

describe('a JigsawPuzzles save', () => {
  it('gives its board, steps, picture and time, with emptyX as the row', () => {
    expect(readLegacySave(SAVE)).toEqual({
      board: parseBoard('1 2 3/4 5 0/7 8 6'),
      steps: 152,
      imagePath: 'image/animal/animal',
      imageNum: 1,
      savedAt: '2026-01-21T14:30:45',
    });
  });

  it('opens when it is solved', () => {
    expect(isSolved(readLegacySave({ ...SAVE, puzzleState: grid('1 2 3/4 5 6/7 8 0'), emptyX: 2 }).board)).toBe(true);
  });

  it('opens without a picture or time that cannot be read', () => {
    expect(readLegacySave({ ...SAVE, imagePath: 7, imageNum: -1, saveTime: '2026-13-01 00:00:00' })).toEqual({
      board: parseBoard('1 2 3/4 5 0/7 8 6'),
      steps: 152,
    });
  });

  it.each([
    [{ puzzleState: grid('2 1 3/4 5 0/7 8 6') }, 'unsolvable', { first: 1, second: 2 }],
    [{ puzzleState: grid('1 1 3/4 5 0/7 8 6') }, 'repeatedTile', { tile: 1, missing: 2 }],
    [{ puzzleState: 'none' }, 'damagedSave', { field: 'puzzleState' }],
    [{ stepCount: -1 }, 'damagedSave', { field: 'stepCount' }],
    [{ gridSize: 4 }, 'saveSizeDiffers', { size: 4, width: 3 }],
    [{ emptyX: 2, emptyY: 1 }, 'saveGapDiffers', { row: 1, column: 2 }],
  ])('with %j is refused with the reason', (change, code, params) => {
    expect(attempt(() => readLegacySave({ ...SAVE, ...change }))).toMatchObject({ code: `slide.${code}`, params });
  });

  it('is playable or refused, whatever a field holds', () => {
    const changed = fc.tuple(fc.constantFrom(...Object.keys(SAVE)), fc.jsonValue());
    const saves = changed.map(([field, value]) => ({ ...SAVE, [field]: value }));
    const isSound = (data: unknown): boolean => {
      const save = attempt(() => readLegacySave(data));
      return save instanceof Problem || (isSolvable(save.board) && save.steps >= 0);
    };
    fc.assert(fc.property(fc.oneof(saves, fc.jsonValue()), isSound), { numRuns: 1000 });
  });
});
