import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import type { Goal } from '../../../core/method.ts';
import { type Board, GAP, isSolved, type Size, sourceCell } from '../../../games/slide/board.ts';
import { parseGesture } from '../../../games/slide/notation.ts';
import { type Colouring, faceOf } from './colouring.ts';
import { Tile } from './tile.tsx';
import './board.css';

export interface BoardViewProps {
  readonly board: Board;
  /** The address of the picture. Without one the tiles show their numbers. */
  readonly image?: string;
  /** Which tiles of a picture show their number too. */
  readonly numbered?: 'all' | ReadonlySet<number>;
  readonly colouring?: Colouring;
  /** A move to point out. */
  readonly arrow?: string;
  /** Tiles to pick out, and the cell that each must reach. */
  readonly marks?: Pick<Goal, 'cells' | 'tiles'>;
  /** Tiles to show as finished. */
  readonly settled?: readonly number[];
  readonly isInstant?: boolean;
  /** Makes every tile look the same. */
  readonly isBlank?: boolean;
  /** Lays the whole picture over the tiles. */
  readonly isPeeking?: boolean;
  readonly handlers?: ComponentProps<'div'>;
}

const ARROWS = { U: ArrowUp, D: ArrowDown, L: ArrowLeft, R: ArrowRight };

const placeOf = ({ width }: Size, cell: number) => ({ x: cell % width, y: Math.floor(cell / width) });

function Arrow({ board, move }: { board: Board; move: string }): JSX.Element {
  const { direction } = parseGesture(move);
  const { x, y } = placeOf(board, sourceCell(board, board.tiles.indexOf(GAP), direction));
  const Icon = ARROWS[direction];
  return (
    <div class="s-arrow" data-arrow={direction} style={{ '--x': x, '--y': y }}>
      <Icon />
    </div>
  );
}

/** Draws a board, as wide as its parent. It knows nothing of plays or input. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const {
    board,
    image,
    numbered,
    colouring = 'plain',
    arrow,
    marks,
    settled,
    isInstant,
    isBlank,
    isPeeking,
    handlers,
  } = props;
  const { width, height, tiles } = board;
  const cells: number[] = [];
  for (const [cell, tile] of tiles.entries()) cells[tile] = cell;
  const roleOf = (tile: number): 'marked' | 'settled' | undefined =>
    marks?.tiles?.includes(tile) ? 'marked' : settled?.includes(tile) ? 'settled' : undefined;
  const isNumbered = (tile: number): boolean => !image || !!roleOf(tile) || numbered === 'all' || !!numbered?.has(tile);
  const classes = ['s-board', image ? 's-pictured' : 's-lettered', isInstant && 's-instant'];
  return (
    <div
      {...handlers}
      class={classes.filter(Boolean).join(' ')}
      style={{ '--columns': width, '--rows': height, '--image': image && `url(${JSON.stringify(image)})` }}
      aria-hidden="true"
    >
      {/* In the order of their numbers, so that each tile keeps its element and glides. */}
      {Array.from({ length: tiles.length - 1 }, (_, index) => {
        const tile = index + 1;
        return (
          <Tile
            key={tile}
            tile={tile}
            cell={cells[tile]}
            columns={width}
            face={image || isBlank ? undefined : faceOf(placeOf(board, index), colouring)}
            part={roleOf(tile)}
            isNumbered={!isBlank && isNumbered(tile)}
          />
        );
      })}
      {marks?.cells.map(({ x, y }, index) => (
        <div key={`${x} ${y}`} class="s-target" style={{ '--x': x, '--y': y }}>
          {marks.tiles && tiles[y * width + x] !== marks.tiles[index] && <b>{marks.tiles[index]}</b>}
        </div>
      ))}
      {arrow && <Arrow board={board} move={arrow} />}
      {image && <div class="s-whole" data-shown={isSolved(board) ? 'solved' : isPeeking ? 'peek' : undefined} />}
    </div>
  );
}
