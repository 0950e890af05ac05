import type { Progress } from '../core/solver.ts';
import { say, showStatus } from './terminal.ts';

const REDRAW_MILLISECONDS = 200;

function describe({ phase, positions, best }: Progress): string {
  if (phase === 'tables') return say({ en: 'Building tables…', zh: '正在建表…' });
  const count = positions.toLocaleString('en');
  const searched = say({ en: `Searched ${count} positions`, zh: `已搜索 ${count} 个局面` });
  return best === undefined ? searched : searched + say({ en: `, best so far ${best}`, zh: `，目前最短 ${best} 步` });
}

/** Runs a search under a status line that appears only if it takes a while, and is wiped when it ends. */
export async function withProgress<Result>(
  search: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  let drawnAt = performance.now();
  try {
    return await search((progress) => {
      if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
      drawnAt = performance.now();
      showStatus(describe(progress));
    });
  } finally {
    showStatus('');
  }
}
