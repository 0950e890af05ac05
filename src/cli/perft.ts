import { perft as countPlacements } from '../games/blocks/bot/perft.ts';
import { importFumen } from '../games/blocks/fumen.ts';
import { answerOrRefuse } from './inputs.ts';
import { print, printJson } from './terminal.ts';

interface PerftFlags {
  readonly field?: string;
  readonly json?: boolean;
}

export function perft(queue: string, { field = '', json }: PerftFlags): Promise<void> {
  return answerOrRefuse({ json }, async () => {
    const nodes = countPlacements(queue, /@|%40/.test(field) ? importFumen(field).field : field);
    if (json) printJson({ nodes });
    else print(String(nodes));
  });
}
