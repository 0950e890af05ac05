import { board, chooseFromMore, expect, expectPosition, openPuzzle, test } from './support.ts';

test('every move sounds, until sound is switched off', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  });
  const heard = () => page.evaluate(() => window.peaks.map((peak) => peak > 0.01));
  await openPuzzle(page, 'slide', '8 6 7/2 5 4/3 0 1');
  await board(page).waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await expect.poll(heard).toEqual([true, true]);

  await chooseFromMore(page, 'Sound');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowDown');
  await expectPosition(page, '8 6 7/2 0 4/3 5 1');
  await expect(page.getByRole('log')).toContainText('down');
  expect(await heard()).toEqual([true, true]);
});

test('Blocks plays its tune while the game runs, on the context that its sounds use', async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = new Map();
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (...targets) {
      window.contexts.set(this.constructor.name, this.context);
      return connect.apply(this, targets);
    };
  });
  await page.goto('/blocks?mode=practice');
  await board(page).waitFor();
  await page.keyboard.press('Space');
  await page.waitForFunction(() => ['OscillatorNode', 'AudioBufferSourceNode'].every((node) => contexts.has(node)));
  expect(await page.evaluate(() => new Set(window.contexts.values()).size)).toBe(1);
});
