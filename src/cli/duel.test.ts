import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildForTest } from '../../test/build-for-test.ts';

const { folder, command, fewmoves } = await buildForTest();
const OURS = `"${process.execPath}" "${command}" tbp --think 1`;
const GREETING = `echo '{"type":"info","name":"Rival"}'; echo '{"type":"ready"}'`;
/** Starts a helper that would outlive it, and notes which. */
const withHelper = (file: string) => `sleep 600 & echo $! > ${file}`;

const duel = (...args: string[]) => JSON.parse(fewmoves(['duel', ...args, '--think', '1', '--json']).out);
const verify = (file: string) => JSON.parse(fewmoves(['verify', file, '--json']).out);

/** One that nobody has waited for is still listed, as a zombie. */
function isRunning(pidFile: string): boolean {
  const stat = `/proc/${readFileSync(join(folder, pidFile), 'utf8').trim()}/stat`;
  return existsSync(stat) && !readFileSync(stat, 'utf8').includes(') Z ');
}

it('tbp greets, answers line by line, and quits', () => {
  const { code, out } = fewmoves(['tbp'], { input: '{"type":"rules"}\r\n?\n{"type":"quit"}\n{"type":"rules"}\n' });
  expect([code, ...out.trim().split('\n').map(JSON.parse)]).toMatchObject([
    0,
    { type: 'info', name: 'Fewmoves', version: expect.any(String), author: expect.any(String), features: [] },
    { type: 'ready' },
    { type: 'error', reason: 'unsupported_rules' },
  ]);
});

it('duel writes a record that verify accepts', () => {
  const { file, ...result } = duel(OURS, '--pieces', '12');
  expect(result).toMatchObject({ winner: null, ending: 'limit', players: [{ pieces: 12 }, { pieces: 12 }] });
  expect(verify(file)).toMatchObject({ status: 'valid', players: result.players.map(({ name, ...totals }) => totals) });
});

it.runIf(process.platform === 'linux').each([
  ['silent', 'wait', /no "suggestion" within 1 s/],
  ['ended', 'echo Out of memory >&2; exit 3', /ended \(3\).*Out of memory/],
  ['flooded', `yes '{"type":"gossip"}'`, /more than 1 MB/],
  ['notAMessage', 'echo Hello; wait', /"Hello"/],
  ['refused', `echo '{"type":"error","reason":"unsupported_rules"}'; wait`, /unsupported_rules/],
])('a bot loses as %s, and leaves nothing running', (code, deed, reason) => {
  const time = code === 'silent' ? '1' : '60';
  const result = duel(`${withHelper(code)}; ${GREETING}; ${deed}`, `${GREETING}; cat >/dev/null`, '--time', time);
  expect(result).toMatchObject({
    winner: 1,
    ending: 'forfeit',
    code: `duel.${code}`,
    reason: expect.stringMatching(reason),
  });
  expect(isRunning(code)).toBe(false);
});

it.runIf(process.platform === 'linux')('an interrupted duel ends its bots', async () => {
  const bot = `${withHelper('started')}; mv started interrupted; wait`;
  const referee = spawn(process.execPath, [command, 'duel', bot, '--time', '60'], { cwd: folder });
  await expect.poll(() => existsSync(join(folder, 'interrupted')), { timeout: 60_000 }).toBe(true);
  referee.kill('SIGINT');
  await once(referee, 'exit');
  await expect.poll(() => isRunning('interrupted'), { timeout: 60_000 }).toBe(false);
});
