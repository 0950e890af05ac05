/** In the order in which they are looked for: a comma may stand inside a field that tabs part. */
export const DELIMITERS = ['\t', ';', '|', ','] as const;

/** Full-width characters and Chinese punctuation, as their plain twins. */
export function plain(text: string): string {
  if (!/[^\t-~]/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[。·・]/g, '.')
    .replaceAll('、', ',')
    .replace(/[“”‘’]/g, '"');
}

/** A row without its quotes, its brackets or the frame drawn round it. */
const bare = (row: string): string =>
  row
    .replace(/[\])}] *,/g, '')
    .replace(/["'`[\](){}]/g, '')
    .replace(/^ *[|│┃║]|[|│┃║] *$/g, '')
    .replace(/[│┃║]/g, '|');

function splitRows(text: string): string[] {
  const rows = text.split(/[/\n]|(?<=[\])}])[ ,]{0,9}(?=[[({])/);
  if (rows.length > 1) return rows;
  // As in `8 6 7; 2 5 4; 3 0 1`.
  const parts = text.split(/[;|]/);
  return parts.some((part) => /\S[ ,]\S|, /.test(part.trim())) ? parts : rows;
}

/** Spreadsheets leave empty columns on either side. */
function withoutMargins(rows: string[][]): string[][] {
  const left = rows.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  const right = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0);
  return rows.map((row) => row.slice(left, right + 1));
}

/** The cells of a grid, whatever parts them. A cell that was left empty between delimiters is `''`. */
export function splitCells(text: string): string[][] {
  const rows = splitRows(plain(text)).map(bare);
  const cells = rows.map((row) => {
    const delimiter = DELIMITERS.find((one) => row.includes(one));
    const fields = delimiter ? row.split(delimiter).map((field) => field.trim()) : [];
    const isDelimited = fields.length > 0 && !fields.some((field) => /[\s,;]/.test(field));
    return isDelimited ? fields : (row.match(/[^\s,;|]+/g) ?? []);
  });
  return withoutMargins(cells.filter((row) => row.some(Boolean)));
}

/** Whether more than half of `items` pass `test`. */
export const mostly = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;
