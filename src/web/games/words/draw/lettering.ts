/** A chalk hand, one stroke a letter, in a box 12 wide and 20 high. Tiles then look the same on every device. */
const STROKES: Readonly<Record<string, string>> = {
  A: 'M0 20L6 0l6 20M2 14h8',
  B: 'M1 20V0c12-1 12 9 1 9c13-1 13 12-1 11',
  C: 'M11 2C1-4-3 20 6 20q3 0 5-2',
  D: 'M1 0v20c14 0 14-20 0-20',
  E: 'M11 0H1v20h10M1 10h8',
  F: 'M11 0H1v20M1 10h8',
  G: 'M11 2C0-4-3 20 6 20q6 0 5.5-9H7',
  H: 'M1 0v20M11 0v20M1 10h10',
  I: 'M2 0h8M6 0v20M2 20h8',
  J: 'M10 0v14c0 8-9 7-9 2',
  K: 'M1 0v20M11 0L1 12M4 9l7 11',
  L: 'M2 0v20h9',
  M: 'M0 20L1 0l5 13 5-13 1 20',
  N: 'M1 20V0l10 20V0',
  O: 'M6 0C-1.5 0-1.5 20 6 20S13.5 0 6 0',
  P: 'M1 20V0c14-1 14 12 0 11.5',
  Q: 'M6 0C-1.5 0-1.5 20 6 20S13.5 0 6 0M7 14l5 7',
  R: 'M1 20V0c13-1 13 11 0 11M5 11l6 9',
  S: 'M11 2C2-4-3 7 6 10s4 14-5 8',
  T: 'M0 .5L12 0M6 0v20',
  U: 'M1 0v13c0 9 10 9 10 0V0',
  V: 'M0 0l6 20 6-20',
  W: 'M-.5 0l3 20L6 7l3.5 13 3-20',
  X: 'M1 0l10 20M11 0L1 20',
  Y: 'M0 0l6 11 6-11M6 11v9',
  Z: 'M1 0h10L1 20h10',
  0: 'M6 0C0 0 0 20 6 20S12 0 6 0M8 6l-4 8',
  1: 'M2 4l5-4v20',
  2: 'M1 4C3-3 14 0 10 8L1 20h10',
  3: 'M1 2c10-6 14 7 3 7c12 0 8 15-3 10',
  4: 'M9 20V0L0 14h12',
  5: 'M11 0H2L1 9c13-4 13 15 0 10',
  6: 'M10 1C0-3-2 20 6 20s7-15-5-9',
  7: 'M1 0h10L4 20',
  8: 'M6 9C-1 7 1 0 6 0s7 7 0 9c-8 2-6 11 0 11s8-9 0-11',
  9: 'M2 19C12 23 14 0 6 0s-7 15 5 9',
};
const ADVANCE = 17;
const LONGEST_LINE = 5;
const LONGEST_HAN_LINE = 2;
const MOST_LETTERS = 12;
const HAN = /\p{sc=Han}/u;
/** Two words in one break between them: LOCKED UP, RED BELT. */
const COMPOUND = /^([A-Z]{2,7}?)(?:_|(?=(?:UP|DOWN|LEFT|RIGHT|TO|BY|\d)$))([A-Z\d]{1,7})$/;
/** The small word that ends 能推的 or 等待时 is written small, which leaves the rest its size. */
const PARTICLE = /^(\p{sc=Han}{2})([的时有是]\d?|\d)$/u;
const FONT = 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';

type Pen = CanvasRenderingContext2D;

function linesOf(text: string): string[] {
  const all = [...text];
  const letters = all.length > MOST_LETTERS ? [...all.slice(0, MOST_LETTERS - 1), '…'] : all;
  if (letters.length <= (HAN.test(text) ? LONGEST_HAN_LINE : LONGEST_LINE)) return [text];
  const compound = COMPOUND.exec(text);
  if (compound) return compound.slice(1);
  const half = Math.ceil(letters.length / 2);
  return [letters.slice(0, half).join(''), letters.slice(half).join('')];
}

function strokeLine(pen: Pen, line: string, y: number, width: number, height: number): void {
  const natural = line.length * ADVANCE - (ADVANCE - 12);
  const scaleX = Math.min(width / natural, height / 20);
  const path = new Path2D();
  for (const [index, letter] of [...line].entries()) {
    const left = (index * ADVANCE - natural / 2) * scaleX;
    // The path is squeezed and the pen is not, so that narrow letters keep an even stroke.
    path.addPath(new Path2D(STROKES[letter]), { a: scaleX, d: height / 20, e: left, f: y - height / 2 });
  }
  pen.lineWidth = Math.min(3.1, 1.1 + 2.7 * scaleX);
  pen.stroke(path);
}

function fillLine(pen: Pen, line: string, y: number, width: number, size: number): void {
  pen.font = `700 ${size}px ${FONT}`;
  pen.textAlign = 'center';
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(line);
  pen.fillText(line, 0, y + (above - below) / 2, width + 4);
}

/** Writes `text` round the origin, in the pen's colours, to fit a cell of 48 units. */
export function writeWord(pen: Pen, text: string, width = 35): void {
  const [, stem, particle] = PARTICLE.exec(text) ?? [];
  if (stem) {
    fillLine(pen, stem, -6, width, 23);
    fillLine(pen, particle, 13, width, 12);
    return;
  }
  const lines = linesOf(text);
  const isStroked = [...lines.join('')].every((letter) => letter in STROKES);
  const size = lines.length > 1 ? (HAN.test(text) ? 18 : 15) : text.length > 1 ? 23 : 30;
  for (const [index, line] of lines.entries()) {
    const y = (index - (lines.length - 1) / 2) * 18.5;
    if (isStroked) strokeLine(pen, line, y, width, lines.length > 1 ? 12.5 : 19);
    else fillLine(pen, line, y, width, size);
  }
}
