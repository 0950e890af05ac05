import { attempt, Problem } from '../core/problem.ts';
import { perft as countPlacements } from '../games/blocks/bot/perft.ts';
import { importFumen } from '../games/blocks/fumen.ts';
import { refuse } from './inputs.ts';
import { print, printJson } from './terminal.ts';

interface PerftFlags {
  readonly field?: string;
  readonly json?: boolean;
}

export function perft(queue: string, { field = '', json }: PerftFlags): void {
  const nodes = attempt(() => countPlacements(queue, /@|%40/.test(field) ? importFumen(field).field : field));
  if (nodes instanceof Problem) refuse(nodes, undefined, { json });
  else if (json) printJson({ nodes });
  else print(String(nodes));
}
