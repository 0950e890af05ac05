import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { playText } from './wording.ts';

const t = catalogue({
  caption: { en: 'The board, cell by cell', zh: '棋盘（逐格）' },
});

interface BoardTableProps {
  readonly width: number;
  readonly height: number;
  /** Nothing for an empty cell. */
  describe(x: number, y: number): string | undefined;
}

/** The board for screen readers, which have keys of their own for walking a table. It follows a frame behind. */
export function BoardTable({ width, height, describe }: BoardTableProps): JSX.Element {
  const [rows, setRows] = useState<JSX.Element[]>();
  const { empty } = playText;
  useEffect(() => {
    const cellsOf = (y: number): JSX.Element[] =>
      Array.from({ length: width }, (_, x) => <td key={x}>{describe(x, y) || empty}</td>);
    setRows(Array.from({ length: height }, (_, y) => <tr key={y}>{cellsOf(y)}</tr>));
  }, [width, height, describe, empty]);
  return (
    <div class="visually-hidden">
      <table>
        <caption>{t.caption}</caption>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}
