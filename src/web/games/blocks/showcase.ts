import { resolveOptions } from '../../../games/blocks/options.ts';
import { blocks } from '../../../games/blocks/rules.ts';
import type { BlocksState } from '../../../games/blocks/state.ts';
import { fade, penOf, slab } from '../../share/pen.ts';
import { type Showcase, SNAPSHOT_PIXELS, type Snapshot } from '../../share/poster.ts';
import { fittingUnit, geometryOf } from './draw/geometry.ts';
import { Painter } from './draw/painter.ts';
import { makeTiles } from './draw/tiles.ts';
import { blocksSettings, chosenPalette } from './settings/settings.ts';

/** Pixels of sky round the well and its trays. */
const SKY = 36;

export function paintState(state: BlocksState): Snapshot {
  const { width: columns, height: rows } = state.options;
  const geometry = geometryOf(state.options);
  const unit = fittingUnit(geometry, SNAPSHOT_PIXELS, SNAPSHOT_PIXELS);
  const cell = Math.round(geometry.cell * unit);
  const [left, floor] = [Math.round(geometry.wellLeft * unit), Math.round(geometry.wellTop * unit) + rows * cell];
  const tiles = makeTiles(cell, chosenPalette(), blocksSettings.patterns.value);
  const { canvas } = penOf(geometry.width * unit, geometry.height * unit);
  const painter = new Painter(canvas, { columns, rows, left, floor, cell, unit, tiles });
  // On screen a stack that has topped out is dimmed, to make way for the result.
  painter.show({ state: { ...state, ending: null }, hasGhost: false, hasTrays: true });
  painter.close();

  const [width, height] = [canvas.width + 2 * SKY, canvas.height + 2 * SKY];
  const pen = penOf(width, height);
  slab(pen, fade(pen, 0, height, '#120f33', '#42308f'), 0, 0, width, height, SKY);
  pen.drawImage(canvas, SKY, SKY / 2);
  return { canvas: pen.canvas };
}

export const showcase: Showcase = {
  paint: async ({ puzzle, options }) =>
    paintState(blocks.start({ puzzle, rules: blocks.version, options: resolveOptions(options) })),
};
