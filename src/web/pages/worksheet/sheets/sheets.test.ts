import { describe, expect, it } from 'vitest';
import { parseBoard } from '../../../../games/klotski/notation.ts';
import { paper } from '../../../../games/klotski/paper.ts';
import { qrCodeOf } from '../../../share/qr-code.ts';
import { worksheetOf } from './index.ts';
import { layOut } from './puzzles.ts';

const drawing = paper.draw(parseBoard('aXXb/aXXb/cdde/cfge/h..i'), 'en');
const stationery = (size = 'a4') => ({ paper, language: 'en', size, title: 'Title', subject: 'Subject' });
const linkOf = (length) => qrCodeOf('https://games.example.org/'.padEnd(length, 'q'));

function puzzle(moves, code = linkOf(80)) {
  return { drawing, code, status: 'optimal', steps: Array.from({ length: moves }, (_, index) => `#${index}`) };
}

describe('a worksheet', () => {
  it.each(['a4', 'letter'])('on %s keeps a QR code that scans under each of 1 to 12 puzzles', (size) => {
    const long = puzzle(1, linkOf(300));
    for (let each = 1; each <= 12; each++) {
      const { codes } = layOut(stationery(size), Array(each).fill(long), each);
      expect(Math.min(...codes) / long.code.size).toBeGreaterThan(0.4);
    }
  });

  it('counts the puzzles whose links are too long for a code', () => {
    const puzzles = [puzzle(1), puzzle(1, linkOf(2000)), { ...puzzle(1), code: linkOf(3000) }];
    expect(worksheetOf(stationery(), [...puzzles, ...puzzles], { each: 6 }).uncoded).toBe(4);
  });

  it('prints every move of every answer, and splits only one that is longer than a page', () => {
    const { pages } = worksheetOf(stationery(), [puzzle(200), puzzle(200), puzzle(500)], { each: 3, hasAnswers: true });
    expect(pages.map(({ markup }) => markup.match(/>#\d+</g)?.length)).toEqual([undefined, 200, 340, 340, 20]);
  });
});
