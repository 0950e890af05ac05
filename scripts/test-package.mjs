// `npm run test:package [-- pack|git]`: installs the project as a stranger would, outside the checkout, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { ensureInstalled, npm, ROOT, readJson, run, stop } from './toolchain.mjs';

const QUIET = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
const GAMES = Object.keys(readJson(join(ROOT, 'package.json')).exports).flatMap(
  (path) => /^\.\/(\w+)$/.exec(path)?.[1] ?? [],
);

const CONSUMER = `${GAMES.map((game) => `import * as ${game} from 'fewmoves/${game}';`).join('\n')}
const solution: klotski.Solution = await klotski.solve(klotski.fromCode('4WVE1'));
if (solution.status !== 'optimal' || solution.length !== 81) throw new Error('wrong answer');
// @ts-expect-error Were the types missing, anything would pass.
void (() => klotski.solve(81));
`;

/** Each installs into `folder`, and returns the folder that then holds `node_modules`. */
const INSTALLS = {
  pack(folder) {
    assert(npm(['pack', '--pack-destination', folder, ...QUIET]), 'npm pack failed');
    const [tarball] = readdirSync(folder);
    // Without scripts no native module is compiled, as on a machine where that fails.
    assert(
      npm(['install', '--prefix', '.', '--ignore-scripts', `./${tarball}`, ...QUIET], { cwd: folder }),
      'npm install failed',
    );
    return folder;
  },
  /** This installs the last commit, not the working files. */
  git(folder) {
    const args = ['install', '--global', '--prefix', folder, '--install-links', `git+${pathToFileURL(ROOT)}`];
    assert(npm([...args, ...QUIET], { cwd: folder }), 'npm install failed');
    return process.platform === 'win32' ? folder : join(folder, 'lib');
  },
};

async function checkServes(command, options) {
  const server = spawn(process.execPath, [command, '--port', '0'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    let home;
    for await (const line of createInterface(server.stdout)) {
      home = /http:\S+/.exec(line)?.[0];
      if (home) break;
    }
    assert(home, 'the server printed no address');
    const scripts = [...(await (await fetch(home)).text()).matchAll(/<script[^>]* src="(.+?)"/g)].map(([, src]) => src);
    assert(scripts.length > 0, 'the home page has no script');
    for (const path of [...scripts, ...GAMES, 'sw.js', 'api/health']) {
      assert.equal((await fetch(new URL(path, home))).status, 200, `${path} is not served`);
    }
  } finally {
    server.kill();
    await ended;
  }
}

async function checkInstalled(cwd) {
  const options = { cwd, env: { ...process.env, HOME: cwd, XDG_DATA_HOME: cwd }, timeout: 120_000 };
  const command = join(cwd, 'node_modules/fewmoves/dist/node/fewmoves.js');
  const answer = execFileSync(process.execPath, [command, 'solve', 'slide', '8 6 7/2 5 4/3 0 1', '--json'], options);
  assert.equal(JSON.parse(answer).length, 31);
  await checkServes(command, options);

  writeFileSync(join(cwd, 'consumer.mts'), CONSUMER);
  const compile = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
  ];
  assert(run(process.execPath, [...compile, 'consumer.mts'], { cwd }), "the library's types are wrong");
  assert(run(process.execPath, ['consumer.mjs'], { cwd }), 'the library does not run');
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALLS);
if (!chosen.every((name) => Object.hasOwn(INSTALLS, name))) stop(`Choose from: ${Object.keys(INSTALLS).join(', ')}.`);
ensureInstalled();
for (const name of chosen) {
  const folder = mkdtempSync(join(tmpdir(), 'fewmoves-package-'));
  try {
    await checkInstalled(INSTALLS[name](folder));
    console.log(`ok    installed by ${name}: it solves, serves and imports with its types`);
  } catch (error) {
    console.log(`FAIL  installed by ${name}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
