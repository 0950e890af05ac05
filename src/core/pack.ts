import * as v from 'valibot';
import { type PuzzleRules, startPuzzle } from './game.ts';
import { claimsToBePack, PACK_FORMAT, packProblem, problems } from './pack-format.ts';
import { attempt, Problem } from './problem.ts';

export const MAX_TITLE_LENGTH = 60;

/** Levels to play in order. A pack is its own file: `JSON.stringify` writes it. */
export interface Pack {
  readonly format: typeof PACK_FORMAT;
  readonly game: string;
  /** The same in every revision, so that a later one can take an earlier one's place. */
  readonly id?: string;
  /** Counts from 1. */
  readonly revision?: number;
  readonly title: string;
  readonly author?: string;
  readonly levels: readonly PackLevel[];
}

export interface PackLevel {
  /** Stays with the level however it is edited. */
  readonly id?: string;
  /** Strict text on one line. */
  readonly puzzle: string;
}

const name = v.pipe(v.string(), v.trim(), v.maxLength(MAX_TITLE_LENGTH));
/** Format 1 has always ignored the fields that it did not know, so another program's use of these names is no fault. */
const id = v.fallback(v.optional(v.pipe(v.string(), v.regex(/^[\w-]{8,64}$/))), undefined);
const revision = v.fallback(v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))), undefined);
const contents = v.object({
  id,
  revision,
  title: v.pipe(name, v.nonEmpty()),
  author: v.optional(name),
  levels: v.array(v.object({ id, puzzle: v.string() })),
});

function checkedLevel(rules: PuzzleRules, puzzle: string, number: number): string {
  const text = attempt(() => rules.normalize?.(puzzle) ?? rules.position(startPuzzle(rules, puzzle)));
  if (text instanceof Problem) throw problems.badLevel({ number, ...text.text });
  return text;
}

/** Checks parsed JSON, and every level in it. Equal packs come out as equal JSON. */
export function readPack(rules: PuzzleRules, json: unknown): Pack {
  if (!claimsToBePack(rules.id, json)) throw problems.notAPack();
  const problem = packProblem(rules.id, json);
  if (problem) throw problem;
  const read = v.safeParse(contents, json, { abortEarly: true });
  if (!read.success) throw problems.badField({ field: v.getDotPath(read.issues[0]) ?? '' });
  const { output } = read;
  return {
    format: PACK_FORMAT,
    game: rules.id,
    id: output.id,
    revision: output.revision,
    title: output.title,
    author: output.author || undefined,
    levels: output.levels.map((level, index) => ({
      id: level.id,
      puzzle: checkedLevel(rules, level.puzzle, index + 1),
    })),
  };
}

export const packFrom = (rules: PuzzleRules, parts: Omit<Pack, 'format' | 'game'>): Pack =>
  readPack(rules, { format: PACK_FORMAT, game: rules.id, ...parts });

export const createPack = (rules: PuzzleRules, title: string, puzzles: readonly string[], author?: string): Pack =>
  packFrom(rules, { title, author, levels: puzzles.map((puzzle) => ({ puzzle })) });

export const formatPack = (pack: Pack): string => `${JSON.stringify(pack, undefined, 2)}\n`;
