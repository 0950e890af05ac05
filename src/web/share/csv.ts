type Cell = string | number | boolean | undefined;

function field(cell: Cell = ''): string {
  // A spreadsheet would run text that begins like a formula.
  const text = typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : String(cell);
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, after the byte order mark without which Excel garbles Chinese. */
export const toCsv = (rows: readonly (readonly Cell[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map((cell) => field(cell)).join(',')}\r\n`).join('')}`;
