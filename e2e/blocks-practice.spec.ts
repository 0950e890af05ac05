import type { Page } from '@playwright/test';
import { decoder } from 'tetris-fumen';
import { encodeFragment } from '../src/web/share/fragment.ts';
import { figure, fumen, press, stack, start } from './blocks-support.ts';
import { holdClock, passTime } from './game-clock.ts';
import {
  board,
  button,
  chooseFromMore,
  closeTab,
  expect,
  expectPosition,
  link,
  openPuzzle,
  spoken,
  test,
} from './support.ts';

const SLOT = 'XXXX______' + 'XXX___XXXX' + 'XXXX_XXXXX';

test.beforeEach(({ context }) => holdClock(context));

test('a fumen opens in Practice, with hold, a T-spin, undo, a hint and export', async ({ page }) => {
  await openPuzzle(page, 'blocks', fumen(SLOT, '#Q=[](O)TIL'));
  await expect.poll(() => stack(page)).toBe('####....../###...####/####.#####');
  await press(page, 'c ArrowUp');
  await page.keyboard.down('ArrowDown');
  // Long enough to land, and too short to lock.
  await passTime(page, 800);
  await expect(board(page)).toHaveAttribute('data-position', /####t#####$/);
  await page.keyboard.up('ArrowDown');
  await press(page, 'ArrowUp Space');
  await expect(spoken(page)).toContainText('T-spin Double');
  await expect(figure(page, 'Attack')).toHaveText('4');
  expect(await stack(page)).toBe('####......');

  await test.step('Ctrl+Z follows the letter, as on AZERTY', async () => {
    await page.dispatchEvent('body', 'keydown', { key: 'z', code: 'KeyW', ctrlKey: true });
    await expect(figure(page, 'Lines')).toHaveText('0');
    await button(page, 'Redo').click();
    await expect(figure(page, 'Lines')).toHaveText('2');
  });

  await button(page, 'Hint').click();
  await expect(spoken(page)).toContainText(/Hint: [A-Z], column.*Hard drop/);

  await button(page, 'Pause').click();
  await chooseFromMore(page, 'Export as a fumen');
  const [exported] = decoder.decode(await page.getByLabel('Fumen', { exact: true }).inputValue());
  expect(exported.field.str({ garbage: false })).toBe('XXXX______');
  expect(exported.comment).toMatch(/^#Q=\[O\]\(I\)L[A-Z]{4}$/);
});

for (const warning of ['with', 'without']) {
  test(`a page that ends ${warning} warning comes back with its clock and its undo`, async ({ page, context }) => {
    await context.addInitScript(() => {
      for (const type of ['blur', 'visibilitychange', 'pagehide']) {
        addEventListener(type, (event) => window.isKilled && event.stopImmediatePropagation(), { capture: true });
      }
    });
    const end = async (ending: Page) => {
      if (warning === 'without') await ending.evaluate(() => Object.assign(window, { isKilled: true }));
      await closeTab(ending);
      return context.newPage();
    };
    await start(page, 'sprint');
    await passTime(page, 4200);
    await press(page, 'Space');
    const dropped = await stack(page);
    await passTime(page, 1000);

    const second = await end(page);
    await openPuzzle(second, 'blocks', fumen('', '#Q=[](I)OT'));
    await board(second).waitFor();
    await press(second, 'Space Space');

    const third = await end(second);
    await openPuzzle(third, 'blocks', fumen('', '#Q=[](I)OT'));
    await expect.poll(() => stack(third)).toBe('....OO..../....OO..../...IIII...');
    for (const left of ['...IIII...', '']) {
      await press(third, 'Control+z');
      await expect.poll(() => stack(third)).toBe(left);
    }
    await third.goto('/blocks?mode=sprint');
    expect(await stack(third)).toBe(dropped);
    // A game is saved as it is left, and before that with each piece.
    await expect(figure(third, 'Time')).toHaveText(warning === 'with' ? '0:05.2' : '0:04.2');
  });
}

test('the editor paints by mouse and keyboard, keeps its draft, and sets the queue', async ({ page }) => {
  await page.goto('/blocks/edit');
  const { x, y, width, height } = (await board(page).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await page.mouse.move(x + 0.05 * width, y + height - 5);
  await page.mouse.down();
  await page.mouse.move(x + 0.25 * width, y + height + 50);
  await page.mouse.up();
  await expectPosition(page, '###.......');
  await button(page, 'S').click();
  await board(page).focus();
  await press(page, `${'ArrowRight '.repeat(7)}Space ArrowRight Space ArrowRight Space ArrowUp Space`);
  await expectPosition(page, '.........S/###....SSS');
  await page.getByLabel('Queue').fill('ix');
  await expect(page.getByRole('alert')).toContainText('"X" is not a piece');
  await page.getByLabel('Queue').fill('it');

  await chooseFromMore(page, 'Import a fumen');
  await page.getByRole('dialog').getByRole('textbox').fill('v115@9g');
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('not a complete fumen');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill(`https://example.org/?${fumen(SLOT, '')}`);
  await button(page, 'Open').click();
  await expectPosition(page, '####....../###...####/####.#####');
  await page.reload();
  await button(page, 'Undo').click();

  await link(page, 'Play').click();
  await expect(page.getByRole('img')).toHaveAttribute('aria-label', /In play: I\. Next: T /);
  await press(page, 'Space');
  expect(await stack(page)).toBe('.........S');
});

test('a bad address says what is wrong', async ({ page }) => {
  await openPuzzle(page, 'blocks', '##..');
  await expect(page.getByRole('alert')).toContainText('Row 1 of the field has 4 cells, but needs 10');
  await page.goto('/blocks?mode=turbo');
  await expect(page.getByRole('alert')).toContainText('turbo');
});

test('reduced motion leaves the board still after a clear', async ({ page }) => {
  /** Clears a line, and counts the different pictures over the next second. */
  async function picturesAfterClear(reducedMotion: 'reduce' | 'no-preference', queue: string) {
    await page.emulateMedia({ reducedMotion });
    await openPuzzle(page, 'blocks', fumen('XXX____XXX', `#Q=[](I)${queue}`));
    await board(page).waitFor();
    await press(page, 'Space');
    const pictures = new Set<string>();
    for (const wait of [0, 20, 80, 900]) {
      await passTime(page, wait);
      pictures.add(await page.getByRole('img').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()));
    }
    return pictures.size;
  }
  expect(await picturesAfterClear('no-preference', 'O')).toBe(4);
  expect(await picturesAfterClear('reduce', 'T')).toBe(1);
  await expect(figure(page, 'Lines')).toHaveText('1');
});

test('a gamepad steers, and a roll over the D-pad drops nothing', async ({ page }) => {
  await page.addInitScript(() => {
    const states: number[][] = [];
    let down: number[] = [];
    const pad = {
      axes: [0, 0],
      get buttons() {
        down = states.shift() ?? down;
        return Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
      },
    };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    addEventListener('buttons', (event) => states.push(...(event as CustomEvent).detail));
  });
  await openPuzzle(page, 'blocks', fumen('', '#Q=[](I)O'));
  await board(page).waitFor();
  const [A, UP, LEFT, RIGHT] = [0, 12, 14, 15];
  const script = [[LEFT], [LEFT, UP], [UP], [UP, RIGHT], [RIGHT], [], [A], [], [UP], []];
  await page.evaluate((detail) => dispatchEvent(new CustomEvent('buttons', { detail })), script);
  await expect.poll(() => stack(page)).toMatch(/^(\.*I\.*\/?){4}$/);
  expect((await stack(page)).split('/')).toHaveLength(4);
});

test('a link of either form that is pasted into the editor names its draft', async ({ page }) => {
  const [puzzle, title] = [fumen(SLOT, ''), 'Ann & 曹@home'];
  const links = [`?${new URLSearchParams({ title, puzzle })}`, encodeFragment({ puzzle, title })];
  for (const [draft, ending] of links.entries()) {
    await page.goto(`/blocks/edit?draft=${draft}`);
    await chooseFromMore(page, 'Import a fumen');
    await page.getByRole('dialog').getByRole('textbox').fill(`https://example.org/blocks${ending}`);
    await button(page, 'Open').click();
    await expectPosition(page, '####....../###...####/####.#####');
    await expect(page.locator('.bar')).toContainText(title);
    await button(page, 'Share').click();
    expect(new URL(await page.getByLabel('Link').inputValue()).searchParams.get('title')).toBe(title);
  }
});
