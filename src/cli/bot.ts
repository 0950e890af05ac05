import { randomBytes } from 'node:crypto';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { createRecord } from '../core/record.ts';
import { playOut } from '../games/blocks/bot/play-out.ts';
import { STRONGEST } from '../games/blocks/bot/strengths.ts';
import { formatField } from '../games/blocks/field.ts';
import { LIMITS, resolveOptions } from '../games/blocks/options.ts';
import { blocks } from '../games/blocks/rules.ts';
import { drawBoard } from './draw.ts';
import { print, printable, printJson, say, showStatus } from './terminal.ts';
import { wholeNumber } from './usage.ts';
import { writing } from './write-file.ts';

interface BotFlags {
  readonly pieces?: string;
  readonly seed?: string;
  readonly strength?: string;
  readonly out?: string;
  readonly json?: boolean;
}

export function bot({ out, json, ...flags }: BotFlags): void {
  const wanted = wholeNumber('--pieces', flags.pieces ?? '500', 1, LIMITS.pieces.max);
  const strength = wholeNumber('--strength', flags.strength ?? String(STRONGEST), 1, STRONGEST);
  const seed = flags.seed ?? randomBytes(4).toString('hex');
  // A path that cannot be written is refused before the game, not after it.
  if (out !== undefined) writing(out, () => closeSync(openSync(out, 'a')));

  const deal = {
    puzzle: seed,
    origin: { kind: 'dealt' },
    options: resolveOptions({ mode: 'practice', pieces: wanted }),
  } as const;
  const record = createRecord(blocks, deal, { id: randomBytes(16).toString('hex'), startedAt: Date.now() });
  const { match, logs } = playOut(record, [strength], (soFar) => {
    if (process.stderr.isTTY) showStatus(`${soFar.states[0].totals.pieces} / ${wanted}`);
  });
  if (process.stderr.isTTY) showStatus('');
  if (out !== undefined) writing(out, () => writeFileSync(out, `${JSON.stringify({ ...record, logs })}\n`));

  const [{ totals, field }] = match.states;
  const { pieces, lines, score, attack } = totals;
  if (json) {
    printJson({ seed, pieces, lines, score, attack });
    return;
  }
  const rate = (attack / pieces).toFixed(3);
  if (field.rows.length > 0) print(drawBoard(formatField(field)));
  if (pieces < wanted) print(say({ en: 'The bot topped out.', zh: '电脑堆到顶了。' }));
  print(
    say({
      en: `Seed ${printable(seed)}: pieces ${pieces}, lines ${lines}, score ${score}, attack ${attack} (${rate} a piece)`,
      zh: `种子 ${printable(seed)}：${pieces} 块，消除 ${lines} 行，得分 ${score}，攻击 ${attack}（每块 ${rate}）`,
    }),
  );
}
