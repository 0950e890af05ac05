import type { Page } from '@playwright/test';
import { playMoves } from '../src/core/check.ts';
import { solve } from '../src/games/slide/api.ts';
import { solvedBoard } from '../src/games/slide/board.ts';
import { formatBoard, parseBoard, parseMoves } from '../src/games/slide/notation.ts';
import { slide } from '../src/games/slide/rules.ts';
import { solveByHand } from '../src/games/slide/testing/human.ts';
import { ARROWS, centreOf, expect, expectPosition, position } from './support.ts';

export const tile = (page: Page, number: number) => page.locator(`[data-position] [data-tile="${number}"]`);
export const shownNumbers = (page: Page) => page.locator('[data-position] [data-tile] span');
export const caption = (page: Page) => page.locator('figcaption');

/** Cells count from 0 in reading order. Unlike a tile, a cell is never in motion. */
export async function cellCentre(page: Page, cell: number) {
  const rows = (await position(page)).split('/');
  const columns = rows[0].split(' ').length;
  const field = page.locator('[data-position] .s-board');
  const [centre, side] = [await centreOf(field), (await field.evaluate((node) => node.clientWidth)) / columns];
  return {
    x: centre.x + ((cell % columns) - (columns - 1) / 2) * side,
    y: centre.y + (Math.floor(cell / columns) - (rows.length - 1) / 2) * side,
  };
}

export async function expectSize(page: Page, width: number, height: number) {
  const row = `\\d+( \\d+){${width - 1}}`;
  await expect(page.locator('[data-position]')).toHaveAttribute(
    'data-position',
    new RegExp(`^${row}(/${row}){${height - 1}}$`),
  );
}

/** Plays a shortest solution, and gives its length. */
export async function solveByKeys(page: Page) {
  const solution = await solve(await position(page));
  const moves = parseMoves('moves' in solution ? solution.moves : '');
  for (const move of moves) await page.keyboard.press(ARROWS[move]);
  return moves.length;
}

/** Drops or pastes a file or some text on the page. */
export function handOver(page: Page, how: 'drop' | 'paste', content: string | { type: string; bytes: number[] }) {
  return page.evaluate(
    ([how, content]) => {
      const data = new DataTransfer();
      if (typeof content === 'string') data.setData('text/plain', content);
      else data.items.add(new File([new Uint8Array(content.bytes)], 'file', { type: content.type }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [how, content] as const,
  );
}

/**
 * Solves the board as a tidy person would, on a held clock: 100 ms between moves, and `pause` more once the top row is
 * done. Gives the moves that the row took, and all of them.
 */
export async function solveTidily(page: Page, pause: number) {
  const start = parseBoard(await position(page));
  const moves = solveByHand(start);
  const boards = [start, ...playMoves(slide, start, moves)];
  const firstRow = boards.findIndex(({ tiles, width }) => tiles.slice(0, width).every((tile, at) => tile === at + 1));
  const presses = moves.map((move, at) => ({ code: ARROWS[move], wait: at === firstRow ? 100 + pause : 100 }));
  await page.evaluate((all) => {
    for (const { code, wait } of all) {
      window.advanceClock(wait);
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true, cancelable: true }));
    }
  }, presses);
  await expectPosition(page, formatBoard(solvedBoard(start)));
  return { firstRow, all: moves.length };
}
