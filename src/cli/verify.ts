import type { Outcome } from '../core/game.ts';
import { parseJson } from '../core/json.ts';
import type { Bilingual } from '../core/language.ts';
import { parseRecord } from '../core/parse-record.ts';
import { Problem } from '../core/problem.ts';
import { type Summary, summarize } from '../core/replay.ts';
import { findGame } from '../games/index.ts';
import { decodeText } from '../input/decode.ts';
import { refuse } from './inputs.ts';
import { readFile } from './read-file.ts';
import { print, printJson, say } from './terminal.ts';

const OUTCOMES: Readonly<Record<Outcome, Bilingual>> = {
  playing: { en: 'unfinished', zh: '未结束' },
  won: { en: 'won', zh: '获胜' },
  lost: { en: 'lost', zh: '落败' },
};

async function replayEveryPlayer(file: string): Promise<Summary[]> {
  const record = parseRecord(parseJson(decodeText(await readFile(file))));
  const rules = await findGame(record.game).rules();
  return record.logs.map((_, player) => summarize(rules, record, player));
}

function jsonOf({ totals, outcome, milliseconds, assisted }: Summary): object {
  return { ...totals, outcome, milliseconds, assisted };
}

function describe({ totals, outcome, milliseconds, assisted }: Summary): string {
  const seconds = milliseconds / 1000;
  const facts = [say(OUTCOMES[outcome]), say({ en: `${seconds} s`, zh: `用时 ${seconds} 秒` })];
  if (assisted) facts.push(say({ en: 'assisted', zh: '用过提示' }));
  for (const [name, value] of Object.entries(totals)) facts.push(`${name} ${value}`);
  return `  ${facts.join(say({ en: ', ', zh: '，' }))}`;
}

export async function verify(file: string, flags: { readonly json?: boolean }): Promise<void> {
  try {
    const summaries = await replayEveryPlayer(file);
    const { id, name } = findGame(summaries[0].game);
    if (flags.json) {
      const players = summaries.length > 1 ? summaries.map(jsonOf) : undefined;
      printJson({ status: 'valid', game: id, ...jsonOf(summaries[0]), players });
    } else {
      print(say({ en: `A valid record of ${name.en}:`, zh: `有效的《${name.zh}》对局记录：` }));
      for (const summary of summaries) print(describe(summary));
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    refuse(error, undefined, flags);
  }
}
