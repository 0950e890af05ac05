import type { ComponentChildren, JSX } from 'preact';
import './plot.css';

export interface Series {
  /** Evenly spaced from left to right. A line breaks where one is missing. */
  readonly values: readonly (number | undefined)[];
  readonly look: 'area' | 'line' | 'dashes' | 'dots' | 'marks';
}

interface PlotProps {
  readonly series: readonly Series[];
  readonly min: number;
  readonly max: number;
  /** Laid over it. */
  readonly children?: ComponentChildren;
}

function pathOf({ values, look }: Series, min: number, max: number): string {
  const x = (index: number): string => (values.length > 1 ? (100 * index) / (values.length - 1) : 50).toFixed(2);
  const y = (value: number): string => (max > min ? (100 * (max - value)) / (max - min) : 50).toFixed(2);
  const parts = values.map((value, index) => {
    if (value === undefined) return '';
    const point = `${x(index)},${y(value)}`;
    // A line of no length, with round ends, stays a circle however the box is stretched.
    if (look === 'dots' || look === 'marks') return `M${point}h0`;
    const [isFirst, isLast] = [values[index - 1] === undefined, values[index + 1] === undefined];
    if (look === 'area') return `${isFirst ? `M${x(index)},100` : ''}L${point}${isLast ? 'V100z' : ''}`;
    return (isFirst ? 'M' : 'L') + point;
  });
  return parts.join('');
}

/** Lines and dots that fill their box. Whoever uses it says in words what they show. */
export function Plot({ series, min, max, children }: PlotProps): JSX.Element {
  return (
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {series.map((one, index) => (
          <path key={index} class={one.look} d={pathOf(one, min, max)} />
        ))}
      </svg>
      {children}
    </div>
  );
}
