import type { Bilingual } from '../core/language.ts';
import { print, printable, say } from './terminal.ts';

const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

const columnsOf = (text: string): number => text.replace(WIDE, '..').length;

/** Draws any game's position: `/` parts its rows, spaces (if it has any) its cells. Headers and a target go under it. */
export function drawBoard(position: string): string {
  const [, headers, grid, target = ''] = /^((?:\w+: [^/]*\/)*)(.*?)(@\d+,\d+)?$/.exec(position) ?? [];
  const note = [...headers.split('/'), target].filter(Boolean).join(', ');
  const rows = grid.split('/').map((row) => (grid.includes(' ') ? row.split(' ') : [...row]));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => columnsOf(row[column]))));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = ' '.repeat(widths[column] - columnsOf(cell));
        return /^\d+$/.test(cell) ? padding + cell : cell + padding;
      })
      .join(' '),
  );
  const rule = '─'.repeat(columnsOf(lines[0]) + 2);
  return [`┌${rule}┐`, ...lines.map((line) => `│ ${line} │`), `└${rule}┘${note ? ` ${note}` : ''}`].join('\n');
}

/** One answer for people: the title, the board, then what there is to say. */
export function printAnswer(title: string | undefined, position: string, verdict: Bilingual, more?: string): void {
  const lines = [title && printable(title), drawBoard(position), say(verdict), more];
  print(`${lines.filter(Boolean).join('\n')}\n`);
}

export const describeLength = (length: number, metric: string): Bilingual => ({
  en: `length ${length} (${metric})`,
  zh: `共 ${length} 步（按 ${metric} 计）`,
});
