import { expect, it, onTestFinished, vi } from 'vitest';
import { blocksSettings } from '../settings/settings.ts';
import { PALETTES } from './palettes.ts';
import { makeTiles } from './tiles.ts';

/** Keeps the outlines that are drawn on it, and is blind to every colour. */
function blindCanvas() {
  const outlines = [];
  const stroke = (path) => outlines.push(path?.text);
  const ignore = () => ({ addColorStop() {} });
  return { outlines, getContext: () => new Proxy({ stroke }, { get: (known, name) => known[name] ?? ignore }) };
}

class Path {
  constructor(text) {
    this.text = text;
  }
}

it('by default the seven pieces and garbage differ without any colour', () => {
  vi.stubGlobal('document', { createElement: blindCanvas });
  vi.stubGlobal('Path2D', Path);
  onTestFinished(() => vi.unstubAllGlobals());
  const looks = (hasMarks) =>
    new Set(Object.values(makeTiles(20, PALETTES.glass, hasMarks)).map(({ solid }) => solid.outlines.join())).size;
  expect(looks(blocksSettings.patterns.value)).toBe(8);
  expect(looks(false)).toBe(1);
});
