import * as v from 'valibot';
import { publicLink } from '../platform/address.ts';
import { type GameQuery, routes } from '../platform/routes.ts';
import { decodeFragment, encodeFragment, MAX_LINK_LENGTH } from './fragment.ts';

/** Up to here a readable `?puzzle=` link is short enough to be worth its readability. */
const MAX_PLAIN_LENGTH = 300;

/** The path that opens a puzzle ready to play. */
export function puzzlePath(game: string, puzzle: string, title?: string, query: GameQuery = {}): string {
  const shared = { puzzle, title: title || undefined };
  const plain = routes.game(game).to({ ...shared, ...query });
  return plain.length <= MAX_PLAIN_LENGTH ? plain : routes.game(game).to(query) + encodeFragment(shared);
}

/** The shorter of a puzzle's two paths, for a QR code, which nobody reads. */
export function briefPuzzlePath(game: string, puzzle: string): string {
  const [plain, packed] = [routes.game(game).to({ puzzle }), `/${game}${encodeFragment({ puzzle })}`];
  return plain.length <= packed.length ? plain : packed;
}

/** The path of a worksheet that holds these puzzles. */
export const worksheetPath = (game: string, puzzles: readonly string[], title?: string): string =>
  routes.worksheet.to({ game, title: title || undefined }) + encodeFragment({ puzzles });

const sharedPuzzle = v.object({ puzzle: v.string(), title: v.optional(v.string()) });

/** What `puzzlePath` packed into a fragment. Nothing if it holds something else. Throws a `Problem` if it is damaged. */
export function puzzleInFragment(fragment: string): v.InferOutput<typeof sharedPuzzle> | undefined {
  const shared = decodeFragment(fragment);
  return v.is(sharedPuzzle, shared) ? shared : undefined;
}

const LINK = /^https?:\/\/[^?#\s]*(?:\?([^#]*))?(#v\d\S*)?$/;

/** What a pasted link of either form holds. Nothing for any other text. Throws a `Problem` if it is damaged. */
export function puzzleInLink(text: string): v.InferOutput<typeof sharedPuzzle> | undefined {
  const [, query, fragment] = LINK.exec(text.trim()) ?? [];
  if (fragment) return puzzleInFragment(fragment);
  const { puzzle, title } = Object.fromEntries(new URLSearchParams(query));
  return puzzle ? { puzzle, title } : undefined;
}

/** What is too long for a link must be shared as a file. */
export const fitsInLink = (path: string): boolean => (publicLink(path) ?? path).length <= MAX_LINK_LENGTH;
