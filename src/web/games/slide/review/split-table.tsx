import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { JudgedSplit } from '../../../../games/slide/speed/stages.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { formatTime, speedText, stageName, tilesPerSecond } from '../speed/wording.ts';

const t = catalogue({
  splits: { en: 'Rows and columns', zh: '各行各列' },
  stage: { en: 'Stage', zh: '阶段' },
  usual: { en: '± mean', zh: '比平均' },
  method: { en: 'Method', zh: '解法' },
  paused: { en: 'Paused', zh: '停顿' },
});

const inSeconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(milliseconds < 1e4 ? 2 : 0);

function Difference({ by }: { by: number }): JSX.Element {
  return <span data-slower={by > 0}>{(by < 0 ? '−' : '+') + inSeconds(Math.abs(by))}</span>;
}

interface SplitTableProps {
  readonly splits: readonly JudgedSplit[];
  readonly at: number;
  /** What follows the table. */
  readonly children: ComponentChildren;
  usualFor(split: JudgedSplit): number | undefined;
  onChoose(at: number): void;
}

export function SplitTable({ splits, at, children, usualFor, onChoose }: SplitTableProps): JSX.Element {
  const chosen = useRef<HTMLTableRowElement>(null);
  useEffect(() => chosen.current?.scrollIntoView({ block: 'nearest' }), [at]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus.
    <section class="s-split-list" aria-label={t.splits} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[t.stage, common.time, t.usual, speedText.moves, t.method, 'TPS', t.paused].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {splits.map((split, row) => {
            const usual = usualFor(split);
            return (
              <tr
                key={row}
                ref={row === at ? chosen : undefined}
                aria-current={row === at}
                onClick={() => onChoose(row)}
              >
                <th scope="row">{stageName(split)}</th>
                <td>{formatTime(split.milliseconds)}</td>
                <td>{usual === undefined ? '–' : <Difference by={split.milliseconds - usual} />}</td>
                <td>{split.stm}</td>
                <td>{split.best ?? '–'}</td>
                <td>{tilesPerSecond(split)}</td>
                <td>{split.pauses > 0 ? inSeconds(split.paused) : '–'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {children}
    </section>
  );
}
