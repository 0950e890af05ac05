import { type Drawing, placed } from '../../../../core/svg.ts';
import { answerPages } from './answers.ts';
import { bodyOf, type Printed, page, type Stationery } from './page.ts';
import { codesIn, layOut, puzzlePages } from './puzzles.ts';
import { sheetText } from './wording.ts';

/** Millimetres. Below this a board's print is hard to read. */
const LEAST_CELL = 5;

interface Wanted {
  readonly each: number;
  readonly hasAnswers: boolean;
  readonly hasCutOut: boolean;
}

export interface Worksheet {
  readonly pages: readonly Drawing[];
  readonly isCramped: boolean;
  /** How many puzzles have no QR code. */
  readonly uncoded: number;
}

function cutOutPages(stationery: Stationery): Drawing[] {
  const { cutOut: heading, howToCut: instruction } = sheetText[stationery.language];
  const set = stationery.paper.cutOut?.(stationery.language);
  return set ? [page(stationery, { heading, instruction, body: placed(set, bodyOf(stationery)) })] : [];
}

/** The pupils' sheets, then any set to cut out, then the answers. */
export function worksheetOf(stationery: Stationery, puzzles: readonly Printed[], wanted: Wanted): Worksheet {
  const each = Math.min(wanted.each, puzzles.length);
  const groups = Array.from({ length: Math.ceil(puzzles.length / each) }, (_, sheet) =>
    puzzles.slice(sheet * each, (sheet + 1) * each),
  );
  const sheets = groups.map((group) => ({ puzzles: group, layout: layOut(stationery, group, each) }));
  return {
    pages: [
      ...puzzlePages(stationery, sheets),
      ...(wanted.hasCutOut ? cutOutPages(stationery) : []),
      ...(wanted.hasAnswers ? answerPages(stationery, groups) : []),
    ],
    isCramped: sheets.some(({ layout }) => layout.cell < LEAST_CELL),
    uncoded: sheets.reduce((left, { layout }) => left - codesIn(layout), puzzles.length),
  };
}
