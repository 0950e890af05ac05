// `#blocks-kernel` where Node runs the source: in tests, benchmarks and scripts. A build puts the value in its place.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE = join(ROOT, 'src/games/blocks/kernel/assembly');
const CACHE = join(ROOT, 'node_modules/.cache/fewmoves');
const COMPILER = createRequire(import.meta.url).resolve('assemblyscript/package.json');
const FLAGS = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='];

export const kernelSources = (): string[] =>
  readdirSync(SOURCE)
    .sort()
    .map((file) => join(SOURCE, file));

/** In base64. The compiler runs only for sources that it has not seen. */
export function compileKernel(): string {
  const hash = createHash('sha256').update(FLAGS.join(' '));
  for (const file of [COMPILER, ...kernelSources()]) hash.update(readFileSync(file));
  const cached = join(CACHE, `kernel-${hash.digest('hex').slice(0, 16)}.wasm`);
  if (!existsSync(cached)) {
    mkdirSync(CACHE, { recursive: true });
    // Test processes may get here together, and none may read half a file.
    const unfinished = `${cached}.${process.pid}.wasm`;
    const asc = join(dirname(COMPILER), 'bin/asc.js');
    execFileSync(process.execPath, [asc, 'index.ts', '--outFile', unfinished, ...FLAGS], { cwd: SOURCE });
    renameSync(unfinished, cached);
  }
  return readFileSync(cached, 'base64');
}

export const binary = compileKernel();
