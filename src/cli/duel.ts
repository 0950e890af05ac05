import { randomBytes } from 'node:crypto';
import { accessSync, closeSync, constants as fileModes, openSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Bilingual } from '../core/language.ts';
import { excerpt } from '../core/problem.ts';
import { createRecord, customOrigin } from '../core/record.ts';
import { matchResult } from '../games/blocks/match.ts';
import { resolveOptions } from '../games/blocks/options.ts';
import { blocks } from '../games/blocks/rules.ts';
import { type Duel, referee } from '../games/blocks/tbp/duel.ts';
import { BotProcess } from './bot-process.ts';
import { problems } from './problems.ts';
import { print, printable, printJson, say, showStatus } from './terminal.ts';
import { thinkFlag, timeFlag, UsageError, wholeNumber } from './usage.ts';
import { writing } from './write-file.ts';

interface DuelFlags {
  readonly think?: string;
  readonly time?: string;
  readonly pieces?: string;
  readonly seed?: string;
  readonly out?: string;
  readonly json?: boolean;
}

/** So that `verify` and the page can still read the record. */
const MOST_PIECES = 5000;
const LONGEST_WAIT_SECONDS = 86_400;

const TOPPED_OUT: Bilingual = { en: 'It topped out.', zh: '它堆到顶了。' };

function report(
  { match, forfeit }: Duel,
  names: readonly string[],
  facts: { seed: string; file: string },
  json?: boolean,
): void {
  const winner = matchResult(match)?.winner ?? null;
  const players = match.states.map(({ totals: { pieces, lines, attack } }, at) => ({
    name: names[at],
    pieces,
    lines,
    attack,
  }));
  const reason = winner === null ? undefined : say(forfeit?.text ?? TOPPED_OUT);
  if (json) {
    const ending = forfeit ? 'forfeit' : winner === null ? 'limit' : 'topOut';
    printJson({ ...facts, winner, ending, reason, code: forfeit?.code, players });
    return;
  }
  const titles = names.map((name, at) => `${printable(name)} (${at + 1})`);
  for (const [at, { pieces, lines, attack }] of players.entries()) {
    const title = titles[at];
    print(
      say({
        en: `${title}: pieces ${pieces}, lines ${lines}, attack ${attack}`,
        zh: `${title}：${pieces} 块，消除 ${lines} 行，攻击 ${attack}`,
      }),
    );
  }
  if (winner === null) print(say({ en: 'A draw: both placed all their pieces.', zh: '平局：双方都放完了全部方块。' }));
  else {
    const [won, lost, why] = [titles[winner], titles[1 - winner], printable(reason ?? '')];
    print(say({ en: `${won} wins, and ${lost} loses. ${why}`, zh: `${won} 获胜，${lost} 落败。${why}` }));
  }
  const [seed, file] = [printable(facts.seed), printable(facts.file)];
  print(say({ en: `Seed ${seed}. The record is in ${file}`, zh: `种子 ${seed}。对局记录已写入 ${file}` }));
}

export async function duel(command: string, rival: string | undefined, flags: DuelFlags): Promise<void> {
  const patience = { think: thinkFlag(flags.think), seconds: Math.min(timeFlag(flags.time), LONGEST_WAIT_SECONDS) };
  const mostPieces = wholeNumber('--pieces', flags.pieces ?? '1000', 1, MOST_PIECES);
  const seed = flags.seed ?? randomBytes(4).toString('hex');
  const stamp = { id: randomBytes(16).toString('hex'), startedAt: Date.now() };
  const file = flags.out ?? `duel-${stamp.id.slice(0, 8)}.json`;
  if (![command, rival ?? command].every((line) => line.trim())) throw new UsageError(problems.noCommand());
  // A path that cannot be written is refused before the game, not after it.
  if (flags.out === undefined) writing(file, () => accessSync('.', fileModes.W_OK));
  else writing(file, () => closeSync(openSync(file, 'a')));

  // Left to itself, a signal would skip the exit handlers that end the bots.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const ours = [process.execPath, process.argv[1], 'tbp', '--think', String(patience.think)];
  const bots = [command, rival ?? ours].map((line) => new BotProcess(line, patience));
  const deal = { puzzle: seed, origin: customOrigin(), options: resolveOptions({ mode: 'versus' }), players: 2 };
  const record = createRecord(blocks, deal, stamp);
  const played = await referee(record, bots, mostPieces, ({ states }) => {
    if (process.stderr.isTTY) showStatus(`${states[0].totals.pieces} / ${mostPieces}`);
  }).finally(() => Promise.all(bots.map((bot) => bot.close())));
  if (process.stderr.isTTY) showStatus('');

  const names = [command, rival ?? 'Fewmoves'].map((line, at) => played.names[at] ?? excerpt(line, 40));
  const origin = customOrigin(names.join(' – '));
  writing(file, () => writeFileSync(file, `${JSON.stringify({ ...record, origin, logs: played.logs })}\n`));
  report(played, names, { seed, file }, flags.json);
}
