import { absolute } from '../shell/address.ts';
import { encodeFragment, MAX_LINK_LENGTH } from './fragment.ts';

/** Up to here a readable `?puzzle=` link is short enough to be worth its readability. */
const MAX_PLAIN_LENGTH = 300;

/** The path that opens a puzzle ready to play. */
export function puzzlePath(game: string, puzzle: string, title?: string): string {
  const plain = `/${game}?puzzle=${encodeURIComponent(puzzle)}${title ? `&title=${encodeURIComponent(title)}` : ''}`;
  return plain.length <= MAX_PLAIN_LENGTH ? plain : `/${game}${encodeFragment({ puzzle, title: title || undefined })}`;
}

/** The full link to a path, or nothing if it is too long and must be shared as a file. */
export function shareableLink(path: string): string | undefined {
  const link = absolute(path);
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}
