import { encode } from 'uqr';

/** The most that any QR code holds, in bytes. Links are ASCII. */
const CAPACITY = 2953;

export interface QrCode {
  /** Modules each way, without the quiet margin that a scanner needs round them. */
  readonly size: number;
  /** The dark modules, as an SVG path. */
  readonly path: string;
}

/** Nothing for a link that is too long. */
export function qrCodeOf(link: string): QrCode | undefined {
  if (link.length > CAPACITY) return undefined;
  const { size, data } = encode(link, { border: 0, boostEcc: true });
  const runs = data.flatMap((row, y) => {
    const dark = row.map(Number).join('').matchAll(/1+/g);
    return Array.from(dark, ({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`);
  });
  return { size, path: runs.join('') };
}
