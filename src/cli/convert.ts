import { formatPack } from '../core/pack.ts';
import { excerpt } from '../core/problem.ts';
import type { Batch, Puzzle } from '../input/entry.ts';
import { formsOf } from './forms.ts';
import { answerEach, answerOrRefuse, chooseGame, type InputFlags, readBatch } from './inputs.ts';
import { problems } from './problems.ts';
import { fail, print, printable, printJson } from './terminal.ts';
import { chooseFlag, UsageError } from './usage.ts';

interface ConvertFlags extends InputFlags {
  readonly to?: string;
  readonly site?: string;
}

const PACK = 'pack';

function siteFlag(site = 'http://127.0.0.1:8630'): URL {
  if (/^https?:\/\/[^?#]+$/.test(site) && URL.canParse(site)) return new URL(site.replace(/\/?$/, '/'));
  throw new UsageError(
    problems.badForm({ flag: '--site', value: excerpt(site), example: 'https://example.org/games' }),
  );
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
  const batch = await readBatch(game, written, flags);
  if (to === PACK) return writePack(batch, flags);

  await answerEach(batch.entries, flags, async (entry: Puzzle & { file?: string }) => {
    const { puzzle, title, moves, file } = entry;
    const output = forms[to](entry);
    if (flags.json) printJson({ puzzle, title, moves, file, output: flags.to && output });
    // A blank line parts grids. Only a solution's tab and a grid's line ends may reach a terminal.
    else print(output.replace(/[^\t\n]+/g, printable) + (to === 'grid' ? '\n' : ''));
  });
}
