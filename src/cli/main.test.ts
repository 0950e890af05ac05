import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildForTest } from '../../test/build-for-test.ts';
import { KORF } from '../games/slide/testing/published.ts';
import { serversOf } from '../server/testing/process.ts';

const build = await buildForTest();
const { folder, command, fewmoves } = build;

const SWORD = 'aXXb/aXXb/cdde/cfge/h..i';
const STACK_TRACE = /\n\s+at /;

function answers(args: readonly string[], input?: string): Record<string, unknown>[] {
  const { out } = fewmoves([...args, '--json'], { input });
  return out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

describe('answers', () => {
  it("of check say when the moves are the gap's", () => {
    expect(answers(['check', 'slide', '1 2 3/4 0 6/7 5 8', 'dr'])).toMatchObject([
      { status: 'unsolved', note: expect.stringMatching(/the gap's.*: UL$/) },
    ]);
  });

  it('of solve and review can go by stages', () => {
    const [puzzle, flags] = ['1 2 3/4 0 6/7 5 8', ['--algorithm', 'method']];
    const [{ stages }] = answers(['solve', 'slide', puzzle, ...flags]);
    expect(stages.at(-1)).toEqual({ tiles: [4, 5, 6, 7, 8], moves: 'UL', goal: 'Turn the last 5 tiles into place' });
    expect(fewmoves(['review', 'slide', puzzle, 'RLUL', ...flags]).out).toContain(
      'Move 1, R: lost 2. Better: U (Turn the last 5 tiles into place)',
    );
  });

  it('of solve, check and review go to the goal that is asked for, or that the input states', () => {
    const [puzzle, goal] = ['1 2 3/8 4 0/7 6 5', '1 2 3/8 0 4/7 6 5'];
    expect(answers(['solve', 'slide', puzzle, '--goal', '1 2 3 8 _ 4 7 6 5'])).toMatchObject([{ moves: 'R' }]);
    expect(fewmoves(['solve', 'slide', '--file', '-'], { input: `${puzzle}\nGoal: ${goal}` }).out).toContain('8 4 0');
    expect(answers(['check', 'slide', puzzle, 'R', '--goal', goal])).toMatchObject([
      { status: 'solved', position: goal },
    ]);
    expect(answers(['review', 'slide', puzzle, 'RRL', '--goal', goal, '--metric', 'mtm'])).toMatchObject([
      { moves: ['R2', 'L'], best: 1, lost: [1, 0], better: ['R', null] },
    ]);
    expect(answers(['solve', 'slide', '1 2/0 3', '--goal', goal])).toMatchObject([{ code: 'slide.goalSizeDiffers' }]);
    expect(answers(['solve', 'slide', puzzle, '--goal', goal, '--algorithm', 'method'])).toMatchObject([
      { code: 'core.methodGoal' },
    ]);
  });

  it('of a long file keep their order, whichever thread found them', () => {
    const known = Array.from({ length: 9 }, () => KORF.slice(5)).flat();
    const lines = known.flatMap(([puzzle]) => [puzzle, '1 2/0 3', '2 1/3 0', '1 1/2 3']);
    const lengths = answers(['solve', 'slide', '--file', '-'], lines.join('\n')).map(
      ({ length, status }) => length ?? status,
    );
    expect(lengths).toEqual(known.flatMap(([, length]) => [length, 1, 'unsolvable', 'invalid']));
  });

  it('of solve name the goal that cannot be reached', () => {
    expect(answers(['solve', 'slide', '2 1/3 0'])[0].reason).toContain('1 to 3 in order, with the gap last');
    expect(answers(['solve', 'klotski', 'aXXb/aXXb/####/....'])[0].reason).toContain('column 2 of row 3');
  });

  it.each([
    ['klotski', SWORD, 81],
    ['slide', '8 6 7/2 5 4/3 0 1', 31],
    ['words', 'CAT IS YOU/FLAG IS WIN/cat . flag', 2],
  ])('of solve %s pass check, and lose nothing in review', (game, puzzle, length) => {
    const [solution] = answers(['solve', game, puzzle]);
    expect(solution).toMatchObject({ status: 'optimal', length });
    expect(answers(['check', game, '--file', '-'], `${puzzle}\t${solution.moves}`)).toMatchObject([
      { status: 'solved', length },
    ]);
    expect(answers(['review', game, puzzle, `${solution.moves}`])).toMatchObject([
      { length, best: length, exact: true, lost: Array(length).fill(0) },
    ]);
  });

  it.each([
    ['moves', 81],
    ['steps', 116],
  ])('of review lose in all the length less the optimum, counting %s', (metric, best) => {
    const [{ moves }] = answers(['solve', 'klotski', SWORD]);
    const [{ length, lost, ...rest }] = answers([
      'review',
      'klotski',
      SWORD,
      `hR iL hL iR ${moves}`,
      '--metric',
      metric,
    ]);
    expect(rest).toMatchObject({ best, exact: true });
    expect(lost).toHaveLength(Number(length));
    expect((lost as number[]).reduce((sum, loss) => sum + loss)).toBe(Number(length) - best);
  });

  it('of review name the move that made a level unwinnable', () => {
    const level = 'CAT IS YOU . ./FLAG IS WIN . ./SKULL IS DEFEAT . ./skull . cat . flag';
    expect(answers(['review', 'words', level, 'LL'])).toMatchObject([{ best: 2, lost: [2, null], fatal: 1 }]);
  });

  it('of generate can be piped to solve, and repeat with their seed', () => {
    const generate = ['generate', 'slide', '--size', '3x3', '--par', '10-12', '--count', '3', '--seed', 'a'];
    const { out } = fewmoves(generate);
    const lengths = answers(['solve', 'slide', '--file', '-'], out).map(({ length }) => length);
    expect(answers(generate)).toMatchObject(
      out
        .trim()
        .split('\n')
        .map((puzzle, at) => ({ puzzle, par: lengths[at] })),
    );
    expect(lengths.filter((length) => Number(length) >= 10 && Number(length) <= 12)).toHaveLength(3);
  });

  it("of verify agree with the bot's own count", () => {
    const [{ seed, ...totals }] = answers([
      'bot',
      '--pieces',
      '20',
      '--strength',
      '3',
      '--seed',
      'a',
      '--out',
      'bot.json',
    ]);
    expect(answers(['verify', 'bot.json'])).toMatchObject([{ status: 'valid', game: 'blocks', ...totals, pieces: 20 }]);
  });

  it('are still given round a bad line, whose number is reported', () => {
    const { code, out, err } = fewmoves(['solve', 'slide', '--file', '-', '--json'], {
      input: '1 2/0 3\n1 1/0 3\n2 1/3 0\n',
    });
    expect(out.match(/(?<="status":")\w+/g)).toEqual(['optimal', 'invalid', 'unsolvable']);
    expect([code, err]).toEqual([1, expect.stringContaining('line 2: 1 appears more than once')]);
  });

  it('are refused where the moves take too long to play', () => {
    const puzzle = 'CAT IS YOU/FLAG IS WIN/cat . flag';
    const log = Array.from({ length: 10_000 }, (_, at) => [at, 'W']);
    const setup = { game: 'words', rules: 1, puzzle, options: {}, origin: { kind: 'custom' } };
    const record = JSON.stringify({ format: 1, id: 'a'.repeat(32), startedAt: 0, logs: [log], ...setup });
    const tooSlow = [{ status: 'invalid', code: 'cli.tooSlow' }];
    expect(answers(['verify', '-', '--time', '1e-6'], record)).toMatchObject(tooSlow);
    expect(answers(['check', 'words', puzzle, 'W10000', '--time', '1e-6'])).toMatchObject(tooSlow);
  });

  it('follow the language of the system', () => {
    const env = { LC_ALL: 'zh_CN.UTF-8' };
    expect(fewmoves(['solve', 'klotski', '横刀立马'], { env }).out).toContain('共 81 步');
    expect(fewmoves(['slove'], { env }).err).toContain('没有这个命令：slove');
  });

  it('stop quietly when their reader has gone', async () => {
    const child = spawn(process.execPath, [command, 'generate', 'slide', '--count', '100000']);
    child.stdout.once('data', () => child.stdout.destroy());
    const [errors, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([code, errors]).toEqual([0, []]);
  });
});

it.each<[string[], number, string]>([
  [['--help'], 0, ''],
  [['solve', 'slide', '2 1/3 0'], 0, ''],
  [['check', 'slide', '1 2/0 3', 'D'], 0, ''],
  [['solve', 'klotski', 'aXXb/aXX'], 1, 'Row 2'],
  [['solve', 'slide', ''], 1, 'empty'],
  [['solve', 'slide', '--file', 'missing.txt'], 1, 'no file "missing.txt"'],
  [['verify', '.'], 1, 'is a folder'],
  [['check', 'slide', '1 2/0 3', 'LL'], 1, 'Move 2'],
  [['review', 'slide', '1 2/0 3', 'LL'], 1, 'Move 2'],
  [['review', 'slide', '1 2/0 3', '?'], 1, 'not a move'],
  [['review', 'slide', '1 2/0 3', 'R'], 1, "if they are the gap's"],
  [['perft', 'IOLJSZTIOLJS', '--time', '0.2'], 1, 'more than 0.2 s'],
  [['perft', 'IOLJSZTIOLJS'], 1, 'more than 3600 s'],
  [['perft', 'I', '--time', 'soon'], 2, '--time'],
  [['solve', 'words', 'title: Broken/CAT IS YOU/cat'], 1, 'line 1 (Broken): Row 2'],
  [['verify', 'package.json'], 1, 'not a valid record'],
  [['verify', '-'], 1, 'JSON'],
  [['serve', '--port', '0'], 1, 'has not been built'],
  [['slove'], 2, "unknown command 'slove'"],
  [['solve', 'chess', 'x'], 2, 'klotski, slide, words'],
  [['solve', 'slide'], 2, '--file'],
  [['solve', 'slide', '1', '2/0', '3'], 2, 'quotes'],
  [['solve', 'klotski', SWORD, '--metric', 'miles'], 2, 'moves, steps'],
  [['solve', 'klotski', SWORD, '--time', '0'], 2, '--time'],
  [['check', 'klotski', SWORD], 2, 'no moves'],
  [['solve', 'klotski', SWORD, '--algorithm', 'method'], 2, 'astar'],
  [['review', 'klotski', SWORD], 2, 'moves'],
  [['generate', 'slide', '--par', '9-3'], 2, '--par'],
  [['serve', '--port', '70000'], 2, '65535'],
  [['serve', '--database', 'mysql://x'], 2, 'PostgreSQL address'],
  [['backup', 'out', '--data', 'mistyped'], 1, 'no database at'],
])('%j exits with %i', (args, code, cause) => {
  const run = fewmoves(args);
  expect(run).toMatchObject({ code, err: cause && expect.stringContaining(cause) });
  expect(run.err).not.toMatch(STACK_TRACE);
});

describe.skipIf(process.platform === 'win32')('serve', () => {
  const { site, serve } = serversOf(build);
  const [programs, opened] = ['programs', 'opened.txt'].map((name) => join(folder, name));
  mkdirSync(programs);
  // Stand-ins for browsers, which note how they were called.
  for (const name of ['browser', 'xdg-open', 'open']) {
    writeFileSync(join(programs, name), `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
  }

  it('is the default, prints an address on this machine only, and ends cleanly', async () => {
    const { child, home: url } = await serve([]);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toBe('home');
    const second = (...args) => fewmoves(['--port', new URL(url).port, ...args], { env: { FEWMOVES_WEB: site } });
    expect(second()).toMatchObject({ code: 1, err: expect.stringContaining('already running') });
    expect(second('--data', 'other')).toMatchObject({ code: 1, err: expect.stringContaining('already in use') });
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it.each([
    ['a window of Chromium', 'browser', '--app='],
    ['the default browser, failing that', 'missing', ''],
  ])('--app opens %s', async (_, chromium, prefix) => {
    rmSync(opened, { force: true });
    const { home: url } = await serve(['--app'], { env: { PATH: programs, CHROMIUM_PATH: join(programs, chromium) } });
    await expect
      .poll(() => existsSync(opened) && readFileSync(opened, 'utf8'), { timeout: 60_000 })
      .toBe(`${prefix}${url}\n`);
  });

  it('--app keeps serving, and says what to open, when there is no browser', async () => {
    const { home: url, printed } = await serve(['--app'], {
      env: { PATH: site, CHROMIUM_PATH: join(site, 'missing') },
    });
    await expect.poll(() => printed.err, { timeout: 60_000 }).toContain(`Open ${url}`);
    expect((await fetch(url)).ok).toBe(true);
  });
});
