import { formatPack } from '../core/pack.ts';
import { excerpt } from '../core/problem.ts';
import type { FumenPage } from '../games/blocks/fumen.ts';
import { problems as blocksProblems } from '../games/blocks/problems.ts';
import type { Batch, Puzzle } from '../input/entry.ts';
import { forShowing } from '../input/read-files.ts';
import { formsOf } from './forms.ts';
import { answerEach, answerOrRefuse, chooseGame, type InputFlags, readBatch } from './inputs.ts';
import { problems } from './problems.ts';
import { fail, print, printable, printJson } from './terminal.ts';
import { chooseFlag, UsageError } from './usage.ts';

interface ConvertFlags extends InputFlags {
  readonly to?: string;
  readonly site?: string;
  readonly pages?: string;
}

const PACK = 'pack';
/** The forms that hold many pages in one output. */
const WHOLE_FORMS = ['fumen', 'link'];

function siteFlag(site = 'http://127.0.0.1:8630'): URL {
  if (/^https?:\/\/[^?#]+$/.test(site) && URL.canParse(site)) return new URL(site.replace(/\/?$/, '/'));
  throw new UsageError(
    problems.badForm({ flag: '--site', value: excerpt(site), example: 'https://example.org/games' }),
  );
}

/** `3`, `3-9`, `3-` or `all`. Without a last page, it runs to the end. */
function pagesFlag(text = 'all'): [first: number, last?: number] {
  const [, first, dash, last] = /^(\d+)(?:(-)(\d*))?$/.exec(text === 'all' ? '1-' : text) ?? [];
  if (first) return [Number(first), dash && !last ? undefined : Number(last ?? first)];
  throw new UsageError(problems.badForm({ flag: '--pages', value: excerpt(text), example: '3-9' }));
}

/** One document for all. A level that cannot be read is reported, and left out. */
async function writePack(batch: Batch, flags: ConvertFlags): Promise<void> {
  const { packOf } = await import('../input/pack-of.ts');
  for (const entry of batch.entries) if ('problem' in entry) fail(entry.problem, entry);
  if (batch.entries.every((entry) => 'problem' in entry)) return;
  await answerOrRefuse({}, async () => {
    const pack = packOf(batch, 'Levels');
    if (flags.json) printJson(pack);
    else print(formatPack(pack).trimEnd());
  });
}

export async function convert(gameId: string, written: string | undefined, flags: ConvertFlags): Promise<void> {
  const game = chooseGame(gameId, 'rules');
  const forms = await formsOf(game.id, siteFlag(flags.site));
  const to = chooseFlag('--to', flags.to, [...Object.keys(forms), ...(game.hasPacks ? [PACK] : [])]);
  const [first, last] = pagesFlag(flags.pages);
  if (flags.pages !== undefined && !forms.fumen) throw new UsageError(problems.noPages());
  const read = await readBatch(game, written, flags);
  const batch = to === PACK || to === 'link' ? await forShowing(read) : read;
  if (to === PACK) return writePack(batch, flags);

  function write(entry: Puzzle & { file?: string }, pages?: readonly FumenPage[], about?: object): void {
    const { puzzle, title, moves, file } = entry;
    const output = forms[to](entry, pages);
    if (flags.json) printJson({ puzzle, title, moves, file, ...about, output: flags.to && output });
    // A blank line parts grids. Only a solution's tab and a grid's line ends may reach a terminal.
    else print(output.replace(/[^\t\n]+/g, printable) + (to === 'grid' ? '\n' : ''));
  }

  await answerEach(batch.entries, flags, async (entry) => {
    const { album } = entry;
    if (!album && (first !== 1 || (last ?? 1) !== 1)) throw blocksProblems.noSuchPages({ count: 1 });
    if (!album) return write(entry);
    const { formatSetup, setupAt } = await import('../games/blocks/setup.ts');
    const isWhole = WHOLE_FORMS.includes(to);
    const pages = album.stretch(first, isWhole || flags.pages !== undefined ? last : first);
    for (const [index, page] of (isWhole ? pages.slice(0, 1) : pages).entries()) {
      const place = album.count > 1 && { page: first + index, pages: album.count };
      write({ ...entry, puzzle: formatSetup(setupAt(page)) }, pages, { ...place, comment: page.comment || undefined });
    }
  });
}
