export interface CsvRecord {
  /** Where it begins, from 1. A quoted field may run over several lines. */
  readonly line: number;
  readonly fields: readonly string[];
}

/** Where the quoted field that opens at `from` closes, or -1 if it never does. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Splits text as RFC 4180 does, and trims the fields. A quote that closes no field is an ordinary character. */
export function splitRecords(text: string, delimiter: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  const endOfField = (from: number): number => {
    let at = from;
    while (at < text.length && text[at] !== delimiter && text[at] !== '\n') at++;
    return at;
  };
  let [line, fields, lineEnds] = [1, [] as string[], 0];
  for (let at = 0; at <= text.length; at++) {
    while (text[at] === ' ') at++;
    const close = text[at] === '"' ? closingQuote(text, at) : -1;
    const isQuoted = close >= 0 && text.slice(close + 1, endOfField(close + 1)).trim() === '';
    const end = endOfField(isQuoted ? close + 1 : at);
    const field = isQuoted ? text.slice(at + 1, close).replaceAll('""', '"') : text.slice(at, end);
    if (isQuoted) lineEnds += field.split('\n').length - 1;
    fields.push(field.trim());
    at = end;
    if (text[end] === delimiter) continue;
    records.push({ line, fields });
    [line, fields, lineEnds] = [line + lineEnds + 1, [], 0];
  }
  return records;
}
