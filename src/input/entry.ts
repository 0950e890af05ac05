import type { Problem } from '../core/problem.ts';
import type { Album } from '../games/blocks/album.ts';
import type { LegacySave } from '../games/slide/legacy.ts';

export interface Puzzle {
  /** Strict text, which the game's rules accept. */
  readonly puzzle: string;
  readonly title?: string;
  /** The solution that came with it, as written. */
  readonly moves?: string;
  /** The board to reach, in strict text, where it is not the usual one. Only a caller that asks for goals is given one. */
  readonly goal?: string;
  /** The pages of a fumen, or the pieces of a Falling Blocks record. `puzzle` is the first. */
  readonly album?: Album;
  /** What a JigsawPuzzles save holds besides its board. */
  readonly save?: Omit<LegacySave, 'board'>;
}

interface Refusal {
  readonly problem: Problem;
  readonly title?: string;
}

export type Reading = Puzzle | Refusal;

/** One input of a file or a paste. `line` is where it begins, from 1, and `file` which of several it is in. */
export type Entry = { readonly line: number; readonly file?: string } & Reading;

/** One of the files that were chosen, or that a folder or a zip holds. */
export interface InputFile {
  /** With `/` between its folders. */
  readonly path: string;
  /** May stop anywhere past `limit` bytes, which is enough for a refusal. */
  read(limit: number): Promise<Uint8Array>;
}

/** What the original game's level files say of themselves as a whole. */
export interface Levelpack {
  readonly title?: string;
  readonly author?: string;
  /** Why its levels may not play as they were meant to. */
  readonly warning?: Problem;
}

/** All that some files hold. There is at least one entry. */
export interface Batch {
  readonly entries: Entry[];
  /** That of the one file or folder that they all are in, without its ending. */
  readonly name?: string;
  /** The whole of a paste, or of a lone text file. */
  readonly text?: string;
  readonly levelpack?: Levelpack;
}

/** Whether this is half of a level, whose other file was not given. */
export const lacksPartner = (entry: Entry): boolean => 'problem' in entry && entry.problem.code === 'levelFile.alone';
