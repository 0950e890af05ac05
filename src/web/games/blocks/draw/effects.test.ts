import { expect, it } from 'vitest';
import { Effects } from './effects.ts';

const well = { columns: 10, rows: 20, left: 0, floor: 400, cell: 20, tiles: new Proxy({}, { get: () => ({}) }) };

it.each([10, 100, 250, 330, 340, 500])('clears %i ms apart flash at most three times in any second', (gap) => {
  const effects = new Effects();
  const flashes = [];
  let before = 0;
  for (let now = 0; now < 4000; now += 10) {
    if (now % gap === 0) effects.add({ type: 'cleared', rows: [0, 1, 2, 3] }, well.columns, now);
    let light = 0;
    const context = {
      drawImage() {},
      fillRect(_x, _y, width, height) {
        light += width * height * this.globalAlpha;
      },
    };
    effects.draw(context, well, now);
    if (light > before) flashes.push(now);
    before = light;
  }
  expect(flashes.length).toBeGreaterThan(3);
  expect(flashes.filter((at, index) => flashes[index + 3] - at < 1000)).toEqual([]);
});
