import type { JSX } from 'preact';
import type { Step } from '../../../../games/blocks/clear/finder.ts';
import { MODERN_HEIGHT, MODERN_WIDTH } from '../../../../games/blocks/options.ts';
import type { Cell } from '../../../../games/blocks/pieces.ts';
import { chosenPalette } from '../settings/settings.ts';
import { clearText } from './wording.ts';

/** How far an outline stays inside its cells, so that neighbours stand apart. */
const INSET = 0.09;

/** A square for each cell, grown to meet the piece's other cells. */
function shapeOf(cells: readonly Cell[]): string {
  const has = (x: number, y: number): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  const box = (x: number, y: number, width: number, height: number): string =>
    `M${x + INSET} ${MODERN_HEIGHT - y - INSET}h${width - 2 * INSET}v${2 * INSET - height}h${2 * INSET - width}z`;
  return cells
    .flatMap(([x, y]) => {
      const [right, up] = [has(x + 1, y), has(x, y + 1)];
      if (right && up && has(x + 1, y + 1)) return box(x, y, 2, 2);
      return [box(x, y, right ? 2 : 1, 1), box(x, y, 1, up ? 2 : 1)];
    })
    .join('');
}

/** The first cell of each part, from the floor up. */
const labelled = (cells: readonly Cell[]): Cell[] =>
  cells.filter(([, y], index) => index === 0 || y > cells[index - 1][1] + 1);

/** The places of a way, numbered in playing order. A piece is drawn parted where a row clears before it lands. */
export function Way({ steps }: { steps: readonly Step[] }): JSX.Element {
  const palette = chosenPalette();
  return (
    <svg
      class="b-way"
      viewBox={`0 0 ${MODERN_WIDTH} ${MODERN_HEIGHT}`}
      role="img"
      aria-label={clearText.way(steps.map(({ kind }) => kind).join(' '))}
    >
      {steps.map(({ kind, drawn }, index) => (
        <g key={index} style={{ color: palette[kind] }}>
          <path class="edge" d={shapeOf(drawn)} />
          <path d={shapeOf(drawn)} />
          {labelled(drawn).map(([x, y]) => (
            <text key={y} x={x + 0.5} y={MODERN_HEIGHT - y - 0.5}>
              {index + 1}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}
