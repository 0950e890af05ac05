import { perft as countPlacements } from '../games/blocks/kernel/perft.ts';
import { readSetup } from '../games/blocks/setup.ts';
import { answerOrRefuse } from './inputs.ts';
import { paceLimit } from './pace-limit.ts';
import { problems } from './problems.ts';
import { withStatus } from './progress.ts';
import { print, printJson, say } from './terminal.ts';

interface PerftFlags {
  readonly field?: string;
  readonly time?: string;
  readonly json?: boolean;
}

export function perft(queue: string, { field = '', time, json }: PerftFlags): Promise<void> {
  const checkPace = paceLimit(time, problems.countTooLong);
  return answerOrRefuse({ json }, async () => {
    const rows = readSetup(field).field;
    const nodes = await withStatus(!json, async (show) =>
      countPlacements(queue, rows, (done) => {
        checkPace(done);
        show(() => say({ en: `Counted ${(100 * done).toFixed(1)}%`, zh: `已统计 ${(100 * done).toFixed(1)}%` }));
      }),
    );
    if (json) printJson({ nodes });
    else print(String(nodes));
  });
}
