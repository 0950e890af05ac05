// Usage: npm run bench [-- NAME ...]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Benchmark } from './measure.ts';

const wanted = process.argv.slice(2);
const known = readdirSync(import.meta.dirname).flatMap((file) => file.match(/^(.+)\.bench\.ts$/)?.[1] ?? []);
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of wanted.length ? wanted : known) {
  const { default: benchmark }: { default: Benchmark } = await import(`./${name}.bench.ts`);
  console.log(`\n${name}`);
  for (const line of await benchmark()) console.log(`  ${line}`);
}
