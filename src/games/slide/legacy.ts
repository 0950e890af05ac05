import { type Board, boardFromRows, GAP, whyUnsolvable } from './board.ts';
import { problems } from './problems.ts';

export interface LegacySave {
  readonly board: Board;
  readonly steps: number;
  /** Such as `image/animal/animal`. */
  readonly imagePath?: string;
  readonly imageNum?: number;
  /** The player's local time, as `2026-01-21T14:30:45`, which `new Date` reads as local. */
  readonly savedAt?: string;
}

const SAVE_TIME = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])[ T]([01]\d|2[0-3]):[0-5]\d:[0-5]\d$/;

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

const isGrid = (value: unknown): value is number[][] =>
  Array.isArray(value) && value.every((row) => Array.isArray(row) && row.every(isCount));

/**
 * Reads the parsed JSON of a JigsawPuzzles save. Throws a `Problem` if it contradicts itself or cannot be solved.
 * An unreadable picture or time is only left out, since the game can go on without it.
 */
export function readLegacySave(data: unknown): LegacySave {
  const fields: Readonly<Record<string, unknown>> = typeof data === 'object' ? { ...data } : {};
  const { puzzleState, stepCount = 0, imagePath, imageNum, saveTime } = fields;
  if (!isGrid(puzzleState)) throw problems.damagedSave({ field: 'puzzleState' });
  if (!isCount(stepCount)) throw problems.damagedSave({ field: 'stepCount' });
  const board = boardFromRows(puzzleState);
  checkAgreement(board, fields);
  const impossible = whyUnsolvable(board);
  if (impossible) throw impossible;
  return {
    board,
    steps: stepCount,
    imagePath: typeof imagePath === 'string' ? imagePath : undefined,
    imageNum: isCount(imageNum) ? imageNum : undefined,
    savedAt: typeof saveTime === 'string' && SAVE_TIME.test(saveTime) ? saveTime.replace(' ', 'T') : undefined,
  };
}

/** A save states its size and its gap a second time, with `emptyX` as the row. */
function checkAgreement({ width, height, tiles }: Board, fields: Readonly<Record<string, unknown>>): void {
  const row = Math.floor(tiles.indexOf(GAP) / width);
  const column = tiles.indexOf(GAP) % width;
  const { gridSize: size = width, emptyX = row, emptyY = column } = fields;
  if (!isCount(size)) throw problems.damagedSave({ field: 'gridSize' });
  if (size !== width || size !== height) throw problems.saveSizeDiffers({ size, width, height });
  if (emptyX !== row || emptyY !== column) throw problems.saveGapDiffers({ row, column });
}
