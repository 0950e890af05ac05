import * as v from 'valibot';
import { winningMoves } from '../../../../core/check.ts';
import { startPuzzle } from '../../../../core/game.ts';
import { attempt, Problem } from '../../../../core/problem.ts';
import { formatLevel, formatMoves, parseLevel } from '../../../../games/words/notation.ts';
import { words } from '../../../../games/words/rules.ts';
import type { Headers, Scene } from '../../../../games/words/scene.ts';
import { NEWEST } from '../../../../games/words/versions.ts';
import { type Draft, draftCollection } from '../../../editor/draft.ts';
import type { OpenDraft } from '../../../editor/use-draft.ts';
import { toastError } from '../../../ui/toast.ts';

/** A draft is a level's text. Its title is the draft's name, which undo leaves alone. */
export const drafts = draftCollection<string>('words', v.string());

const EMPTY_ROW = '. . . . . . . . .';
export const BLANK = [
  `rules: ${NEWEST.number}`,
  'CAT IS YOU . . . FLAG IS WIN',
  ...Array<string>(7).fill(EMPTY_ROW),
].join('/');

export const withHeaders = (scene: Scene, headers: Headers): Scene => ({
  ...scene,
  headers: { ...scene.headers, ...headers },
});

/** Makes `scene` the draft's next step. One that passes a limit of the game is refused, with the reason. */
export function commit(open: OpenDraft<string>, scene: Scene): void {
  const text = formatLevel(scene);
  const read = attempt(() => parseLevel(text));
  if (read instanceof Problem) toastError(read);
  else open.edit(text);
}

/** The author's solution up to its win, if there is one and it wins the level as it now stands. */
export function authorsMoves(scene: Scene): string[] | undefined {
  const { solution } = scene.headers;
  return solution ? winningMoves(words, startPuzzle(words, formatLevel(scene)), solution) : undefined;
}

/** A draft as others get it: with its title, and without a solution that is hidden or that edits have broken. */
export function published({ name, now }: Draft<string>): string {
  const scene = parseLevel(now);
  const moves = scene.headers.hide ? undefined : authorsMoves(scene);
  return formatLevel(withHeaders(scene, { title: name, solution: moves && formatMoves(moves) }));
}
