import type { JSX } from 'preact';
import type { Measure } from '../../coach/coach.ts';
import { Plot } from '../../coach/plot.tsx';
import { catalogue, plural } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { formatDate } from '../../i18n/format.ts';
import { href } from '../../platform/address.ts';
import { replayPath } from '../../platform/play-paths.ts';
import { bestOf, type Progress, progressIn, rollingMean, thinned } from './progress.ts';
import type { Row } from './rows.ts';

const t = catalogue({
  note: {
    en: (count: number, trend: string) => `${plural(count, 'unassisted play')} · lately about ${trend}`,
    zh: (count: number, trend: string) => `${count} 局（没用提示） · 近期约 ${trend}`,
  },
});

const MOST_DOTS = 120;

function Chart({ measure, results, hasBest, only }: Progress & { measure: Measure }): JSX.Element {
  const dots = thinned(
    results.map(({ value }) => value),
    MOST_DOTS,
  );
  const trend = rollingMean(dots, Math.max(3, Math.ceil(dots.length / 10)));
  const [min, max] = [Math.min(...dots), Math.max(...dots)];
  const best = hasBest ? bestOf(results, measure) : undefined;
  const [first, last] = [results[0], results[results.length - 1]].map(({ row }) => formatDate(row.summary.startedAt));
  return (
    <figure class="panel history-chart">
      <figcaption>
        <span>
          <b>{measure.label}</b>
          {only && ` · ${only}`}
        </span>
        {best && (
          <a href={href(replayPath(best.row.summary.id))}>
            {common.best} {measure.format(best.value)}
          </a>
        )}
      </figcaption>
      <div class="history-axis" aria-hidden="true">
        <span>{measure.format(max)}</span>
        {min < max && <span>{measure.format(min)}</span>}
      </div>
      <Plot
        min={min}
        max={max}
        series={[
          { look: 'dots', values: dots },
          { look: 'line', values: trend },
        ]}
      />
      <div class="history-dates">
        <span>{first}</span>
        {last !== first && <span>{last}</span>}
      </div>
      <small>{t.note(results.length, measure.format(trend[trend.length - 1]))}</small>
    </figure>
  );
}

/** How one game's plays have gone, oldest on the left. */
export function Charts({ rows }: { rows: readonly Row[] }): JSX.Element | null {
  const charts = rows[0].coach
    .measures()
    .map((measure) => ({ measure, ...progressIn(rows, measure) }))
    .filter(({ results }) => results.length > 1);
  if (charts.length === 0) return null;
  return (
    <div class="history-charts">
      {charts.map((chart) => (
        <Chart key={chart.measure.label} {...chart} />
      ))}
    </div>
  );
}
