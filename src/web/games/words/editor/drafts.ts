import * as v from 'valibot';
import { formatLevel, parseLevel } from '../../../../games/words/notation.ts';
import { draftCollection } from '../../../editor/draft.ts';
import { openAsDraft } from '../../../editor/use-draft.ts';

/** A draft is a level's text. Its title is the draft's name, which undo leaves alone. */
export const drafts = draftCollection<string>('words', v.string());

/** Opens a level in the editor, as a new draft. */
export function editCopy(puzzle: string): Promise<void> {
  const scene = parseLevel(puzzle);
  const { title, ...headers } = scene.headers;
  return openAsDraft('words', drafts, formatLevel({ ...scene, headers }), title);
}
