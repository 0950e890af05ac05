import * as v from 'valibot';
import { parseRecord } from '../../../../core/parse-record.ts';
import { attempt, type Problem } from '../../../../core/problem.ts';
import { importedSteps, type PlayRecord } from '../../../../core/record.ts';
import { replayPuzzle, summarize } from '../../../../core/replay.ts';
import type { Board } from '../../../../games/slide/board.ts';
import { slide } from '../../../../games/slide/rules.ts';
import { Collection } from '../../../storage/collection.ts';
import { randomId } from '../../../storage/id.ts';

/** Saves made by hand. Each holds its own copy of a record, which playing on leaves as it was. */
export const saves = new Collection('slide-save', v.object({ record: v.unknown(), savedAt: v.number() }));

export interface SavedGame {
  readonly record: PlayRecord;
  readonly board: Board;
  readonly steps: number;
  readonly milliseconds: number;
}

export interface ListedSave {
  readonly key: string;
  readonly savedAt: number;
  /** One that does not replay is kept, and listed with the reason. */
  readonly game: SavedGame | Problem;
}

function replay(stored: unknown): SavedGame {
  const record = parseRecord(stored);
  const { totals, milliseconds } = summarize(slide, record);
  const board = replayPuzzle(slide, record).now.state;
  return { record, board, milliseconds, steps: importedSteps(record.origin) + totals.stm };
}

/** The newest first. */
export async function listSaves(): Promise<ListedSave[]> {
  return (await saves.list())
    .map(({ key, value: { record, savedAt } }) => ({ key, savedAt, game: attempt(() => replay(record)) }))
    .sort((one, other) => other.savedAt - one.savedAt);
}

export const addSave = (record: PlayRecord): Promise<boolean> => saves.put(randomId(), { record, savedAt: Date.now() });
