import type { JSX } from 'preact';
import { GAP } from '../../../../games/slide/board.ts';
import { parseBoard } from '../../../../games/slide/notation.ts';
import './thumbnail.css';

const CELL = 20;
const DIGIT = 7;

/** A board in few elements, since a list has over a hundred. Tiles that are not home are picked out. */
export function Thumbnail({ puzzle }: { puzzle: string }): JSX.Element {
  const { width, height, tiles } = parseBoard(puzzle);
  const rim = width * 1.3;
  const placed = tiles.flatMap((tile, cell) =>
    tile === GAP
      ? []
      : { tile, x: CELL * (cell % width), y: CELL * Math.floor(cell / width), isHome: tile === cell + 1 },
  );
  const faces = (isHome: boolean, drop = 0): string =>
    placed
      .map((one) => (one.isHome === isHome ? `M${one.x + 2.2} ${one.y + 2.2}h15.6v${14.4 + drop}h-15.6z` : ''))
      .join('');
  const digits = placed.flatMap(({ tile, x, y }) =>
    (tile < 10 ? [0] : [-DIGIT / 2, DIGIT / 2]).map((offset) => ({ x: x + CELL / 2 + offset, y: y + 13.6 })),
  );
  const [across, down] = [CELL * width, CELL * height];
  return (
    <svg class="n-thumbnail" viewBox={`${-rim} ${-rim} ${across + 2 * rim} ${down + 2 * rim}`} aria-hidden="true">
      <rect class="n-floor" x={-0.5} y={-0.5} width={across + 1} height={down + 1} rx={2} />
      <path class="n-edges" d={faces(true, 1.2) + faces(false, 1.2)} />
      <path class="n-home" d={faces(true)} />
      <path class="n-away" d={faces(false)} />
      <text x={digits.map(({ x }) => x).join(' ')} y={digits.map(({ y }) => y).join(' ')}>
        {placed.map(({ tile }) => tile).join('')}
      </text>
    </svg>
  );
}
