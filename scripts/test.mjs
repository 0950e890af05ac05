// `npm test [-- STEP ...]`: installs what is missing, then runs every step, even after one has failed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser } from './ensure-browser.mjs';
import { choose, ensureBuilt, ensureInstalled, npm, readJson } from './toolchain.mjs';

const script = (name, args = [], env = {}) => npm(['run', '--silent', name, '--', ...args], { env });

/** Each says whether it succeeded. A test runner writes its counts to `report`. */
const STEPS = {
  lint: () => ({ ok: script('lint') }),
  unused: () => ({ ok: script('unused') }),
  types: () => ({ ok: script('types') }),
  build: () => ({ ok: ensureBuilt() }),
  unit(report) {
    const ok = script('test:unit', ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`]);
    const { numPassedTests: passed, numFailedTests: failed, numPendingTests: skipped } = readJson(report) ?? {};
    return { ok: ok && passed > 0, passed, failed, skipped };
  },
  browser(report) {
    const env = { PLAYWRIGHT_JSON_OUTPUT_FILE: report };
    const ok = ensureBuilt() && ensureBrowser() && script('test:browser', ['--reporter=list,json'], env);
    const { expected = 0, flaky = 0, unexpected: failed, skipped } = readJson(report)?.stats ?? {};
    return { ok: ok && expected > 0, passed: expected + flaky, failed, skipped };
  },
};

const chosen = choose(STEPS);
ensureInstalled();
const reports = mkdtempSync(join(tmpdir(), 'fewmoves-test-'));
const results = chosen.map((name) => {
  console.log(`\n── ${name} ──`);
  const began = performance.now();
  const { ok, passed = 0, failed = 0, skipped = 0 } = STEPS[name](join(reports, `${name}.json`));
  // A step that fails without a failing test counts as one failure, so the last line never hides it.
  return { name, passed, failed: ok ? failed : failed || 1, skipped, seconds: (performance.now() - began) / 1000 };
});
rmSync(reports, { recursive: true, force: true });

console.log();
for (const { name, failed, seconds } of results) {
  console.log(`${failed ? 'FAIL' : 'ok  '}  ${name.padEnd(8)} ${seconds.toFixed(0).padStart(4)} s`);
}
const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
console.log(
  `${total('passed')} passed, ${total('failed')} failed${total('skipped') ? `, ${total('skipped')} skipped` : ''}`,
);
process.exitCode = total('failed') > 0 ? 1 : 0;
