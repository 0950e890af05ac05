import type { JSX } from 'preact';
import type { Attempt } from '../../../../games/slide/speed/attempts.ts';
import { DNF } from '../../../../games/slide/speed/averages.ts';
import type { SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { costliestStage, type JudgedSplit, type StageMeans, stageMeans } from '../../../../games/slide/speed/stages.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { loadPlay } from '../../../storage/records.ts';
import { clamp } from '../../../ui/clamp.ts';
import { useLoading } from '../../../ui/use-loading.ts';
import { judgePlay } from './judge-play.ts';
import { stageName } from './wording.ts';
import './stage-means.css';

/** The latest solves are weighed: as many as have this many cells between them, within limits. */
const WEIGHED = { cells: 1250, least: 3, most: 50 };

const t = catalogue({
  costliest: {
    en: (stage: string, cost: string) => `${stage} costs you most: ${cost} s a solve.`,
    zh: (stage: string, cost: string) => `${stage}最拖时间：每次多花 ${cost} 秒。`,
  },
  why: {
    en: (solves: number, paused: string, extra: number) =>
      `Over ${solves} solves it averages ${paused} s of pauses, and ${plural(Math.abs(extra), 'move')} ${extra < 0 ? 'fewer' : 'more'} than the method.`,
    zh: (solves: number, paused: string, extra: number) =>
      `在这 ${solves} 次里，平均停顿 ${paused} 秒，比分步解法${extra < 0 ? '少' : '多'}走 ${Math.abs(extra)} 步。`,
  },
});

export type Stages = ReadonlyMap<string, StageMeans>;

/** A won play never changes. */
const judged = new Map<string, JudgedSplit[]>();

async function weigh(ids: readonly string[], signal: AbortSignal): Promise<Stages> {
  for (const id of ids.filter((other) => !judged.has(other))) {
    const record = await loadPlay(id, (found) => found);
    if (record) judged.set(id, await judgePlay(record, signal));
  }
  return stageMeans(ids.map((id) => judged.get(id) ?? []));
}

/** The means of each stage over a session's latest timed solves of one board. Nothing while they are worked out. */
export function useStageMeans({ kind, size }: SpeedEvent, attempts: readonly Attempt[]): Stages | undefined {
  const count = clamp(Math.floor(WEIGHED.cells / (size.width * size.height)), WEIGHED.least, WEIGHED.most);
  const finished = kind === 'single' || kind === 'blind' ? attempts.filter(({ result }) => result !== DNF) : [];
  const ids = finished.slice(-count).map(({ legs }) => legs[0].id);
  const loading = useLoading(String(ids), (signal) => weigh(ids, signal));
  return loading.status === 'ready' ? loading.value : undefined;
}

export function CostliestStage({ stages }: { stages?: Stages }): JSX.Element | null {
  const stage = stages && stages.size > 1 ? costliestStage(stages) : undefined;
  if (!stage || stage.solves < 2) return null;
  const { sample, cost, solves, paused, extra } = stage;
  return (
    <p class="s-costliest">
      <b>{t.costliest(stageName(sample), (cost / 1000).toFixed(3))}</b>{' '}
      {t.why(solves, (paused / 1000).toFixed(3), Number(extra.toFixed(1)))}
    </p>
  );
}
