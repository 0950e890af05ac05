import { branchOf } from '../../core/branch.ts';
import { endTime, type Log, type LogEntry } from '../../core/log.ts';
import { summarize } from '../../core/replay.ts';
import { navigate } from '../platform/address.ts';
import { resumePath } from '../platform/play-paths.ts';
import { randomId } from '../storage/id.ts';
import { savePlay } from '../storage/records.ts';
import type { OpenPlay } from './coach.ts';

/** Opens a new, assisted play in which `logs` have been played and the clock stands at `time`. */
export async function takeOver({ record, rules, coach }: OpenPlay, logs: readonly Log[], time: number): Promise<void> {
  // A race is carried on alone.
  const kept = rules.kind === 'puzzle' ? logs.slice(0, 1) : logs;
  const moves = coach.handOver?.(record) ?? [];
  const fitted = kept.map((log) => [...log, ...moves.map((move): LogEntry => [Math.max(time, endTime(log)), move])]);
  const branch = branchOf(record, fitted, time, { id: randomId(), startedAt: Date.now() });
  await savePlay({ record: branch, summary: summarize(rules, branch) });
  navigate(resumePath(branch));
}
