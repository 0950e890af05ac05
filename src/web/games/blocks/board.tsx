import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Piece } from '../../../games/blocks/pieces.ts';
import { type BlocksEvent, type BlocksState, rulesOf } from '../../../games/blocks/state.ts';
import type { Emitter } from '../../platform/emitter.ts';
import { nextTask } from '../../platform/next-task.ts';
import { fittingUnit, type Geometry, geometryOf } from './draw/geometry.ts';
import { Painter } from './draw/painter.ts';
import { makeTiles } from './draw/tiles.ts';
import { blocksSettings, chosenPalette } from './settings/settings.ts';
import { blocksText } from './wording.ts';
import './board.css';

export interface BoardViewProps {
  readonly state: BlocksState;
  /** This player's events, if the board should animate them. */
  readonly events?: Emitter<BlocksEvent>;
  /** A placement to outline. */
  readonly hint?: Piece;
  /** A lesson's places. Those for other pieces than the one in play are faint. */
  readonly outlines?: readonly Piece[];
  /** Dims the stack, so that the piece stands out. */
  readonly isSpotlit?: boolean;
  /** For a board that is not being played, where a ghost would be taken for advice. */
  readonly hidesGhost?: boolean;
  /** The well alone: for a thumbnail, an editor or a distant opponent. */
  readonly bare?: boolean;
  /** Laid over the board. They can measure in `--unit`, and the class `b-over-well` covers the well exactly. */
  readonly children?: ComponentChildren;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** How many labels fit beside the well at a legible size, given the CSS pixels in a unit. */
const printFor = (unit: number): string => (unit >= 14 ? 'all' : unit >= 8.5 ? 'few' : 'none');

/** The device pixels in a unit, once the box has been measured. */
function useUnit(box: RefObject<HTMLElement | null>, geometry: Geometry): number | undefined {
  const [unit, setUnit] = useState<number>();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(async ([{ contentRect }]) => {
      // Drawing the tiles afresh is too much to add to the frame's own work.
      await nextTask();
      setUnit(fittingUnit(geometry, contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [geometry.width, geometry.height, geometry.cell]);
  return unit;
}

/** One player's well, hold, previews and meter, as large as its box allows. It only draws: it knows no input or clock. */
export function BoardView({
  state,
  events,
  hint,
  outlines,
  isSpotlit,
  hidesGhost,
  bare = false,
  children,
}: BoardViewProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(undefined);
  const { width: columns, height: rows } = state.options;
  const geometry = geometryOf(state.options, bare);
  const unit = useUnit(box, geometry);
  const palette = chosenPalette();
  const { patterns, ghost, effects } = blocksSettings;
  const rules = rulesOf(state);
  const hasGhost = ghost.value && !hidesGhost;

  useLayoutEffect(() => {
    if (!canvas.current || !unit) return;
    canvas.current.width = Math.round(geometry.width * unit);
    canvas.current.height = Math.round(geometry.height * unit);
    const cell = Math.round(geometry.cell * unit);
    const [left, floor] = [Math.round(geometry.wellLeft * unit), Math.round(geometry.wellTop * unit) + rows * cell];
    const tiles = makeTiles(cell, palette, patterns.value);
    const made = new Painter(canvas.current, { columns, rows, left, floor, cell, unit, tiles });
    painter.current = made;
    return () => made.close();
  }, [unit, columns, rows, bare, palette, patterns.value]);

  useLayoutEffect(() => painter.current?.show({ state, hint, outlines, isSpotlit, hasGhost, hasTrays: !bare }));
  useLayoutEffect(
    () => events?.listen((event) => effects.value && !reducedMotion.matches && painter.current?.animate(event)),
    [events],
  );

  const pixels = (units: number): string => `${Math.round(units * (unit ?? 0)) / devicePixelRatio}px`;
  const measures = {
    visibility: unit ? undefined : 'hidden',
    width: pixels(geometry.width),
    height: pixels(geometry.height),
    '--unit': `${(unit ?? 0) / devicePixelRatio}px`,
    '--well-left': pixels(geometry.wellLeft),
    '--well-top': pixels(geometry.wellTop),
    '--well-width': pixels(columns * geometry.cell),
    '--well-height': pixels(rows * geometry.cell),
    '--previews': rules.previews,
  };
  return (
    <div ref={box} class="b-board" style={{ aspectRatio: geometry.width / geometry.height }}>
      <div class="b-board-face" data-print={printFor((unit ?? 0) / devicePixelRatio)} style={measures}>
        {!bare && rules.hold && <div class="b-tray hold">{blocksText.hold}</div>}
        {!bare && <div class="b-tray next">{blocksText.next}</div>}
        <canvas ref={canvas} role="img" aria-label={blocksText.describeBoard(state)} />
        {children}
      </div>
    </div>
  );
}
