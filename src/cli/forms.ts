import type { FumenPage } from '../games/blocks/fumen.ts';
import type { Puzzle } from '../input/entry.ts';
import { problems } from './problems.ts';

/** Writes one puzzle, or the `pages` that it begins. Throws a `Problem` if the form cannot hold it. */
type Form = (puzzle: Puzzle, pages?: readonly FumenPage[]) => string;
type Forms = Readonly<Record<string, Form>>;

/** A solution that the puzzle's text does not hold follows a tab, as `check` reads it. */
const text: Form = ({ puzzle, moves }) =>
  moves && !puzzle.includes(moves) ? `${puzzle}\t${moves.replace(/\s+/g, ' ')}` : puzzle;

const grid: Form = ({ puzzle }) => puzzle.replaceAll('/', '\n');

/** Longer ones break in chat apps. */
const MAX_LINK_LENGTH = 8000;

const linkTo =
  (page: URL, view?: string): Form =>
  ({ puzzle, title }) => {
    const query = new URLSearchParams({
      ...(view && { view }),
      puzzle,
      ...(title && !puzzle.includes(title) && { title }),
    });
    const link = `${page}?${query}`;
    if (link.length > MAX_LINK_LENGTH) throw problems.linkTooLong({ max: MAX_LINK_LENGTH });
    return link;
  };

async function klotskiForms(): Promise<Forms> {
  const [{ formatCommonCode, formatShortCode }, { parseBoard }] = await Promise.all([
    import('../games/klotski/codes.ts'),
    import('../games/klotski/notation.ts'),
  ]);
  const coded =
    (format: typeof formatCommonCode): Form =>
    ({ puzzle }) => {
      const code = format(parseBoard(puzzle));
      if (!code) throw problems.noCode();
      return code;
    };
  return { 'common-code': coded(formatCommonCode), 'short-code': coded(formatShortCode) };
}

async function wordsForms(): Promise<Forms> {
  const { formatLevel, parseLevel } = await import('../games/words/notation.ts');
  // A header may hold a slash.
  return { grid: ({ puzzle }) => formatLevel(parseLevel(puzzle), '\n') };
}

async function blocksForms(page: URL): Promise<Forms> {
  const [{ fumenOf, readSetup }, { readableFumen }] = await Promise.all([
    import('../games/blocks/setup.ts'),
    import('../games/blocks/album.ts'),
  ]);
  return {
    fumen: ({ puzzle }, pages) => (pages ? readableFumen(pages) : fumenOf(readSetup(puzzle))),
    link: (entry, pages = []) =>
      pages.length > 1 ? linkTo(page, 'fumen')({ ...entry, puzzle: readableFumen(pages) }) : linkTo(page)(entry),
  };
}

const OWN_FORMS: Readonly<Record<string, ((page: URL) => Promise<Forms>) | undefined>> = {
  klotski: klotskiForms,
  words: wordsForms,
  blocks: blocksForms,
};

/** The ways to write one of a game's puzzles, by name, the default first. Links lead to the app at `site`. */
export async function formsOf(game: string, site: URL): Promise<Forms> {
  const page = new URL(game, site);
  return { text, grid, link: linkTo(page), ...(await OWN_FORMS[game]?.(page)) };
}
