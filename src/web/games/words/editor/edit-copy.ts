import { formatLevel, parseLevel } from '../../../../games/words/notation.ts';
import { openAsDraft } from '../../../editor/use-draft.ts';
import { drafts, withHeaders } from './drafts.ts';

/** Opens a level in the editor, as a new draft. */
export function editCopy(puzzle: string, name?: string): Promise<void> {
  const scene = parseLevel(puzzle);
  return openAsDraft(
    'words',
    drafts,
    formatLevel(withHeaders(scene, { title: undefined })),
    name ?? scene.headers.title,
  );
}
