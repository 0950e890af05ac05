import { dropDistance } from '../../../../games/blocks/field.ts';
import { type Piece, SHAPES } from '../../../../games/blocks/pieces.ts';
import type { BlocksEvent, BlocksState } from '../../../../games/blocks/state.ts';
import { Effects } from './effects.ts';
import { drawGlow, drawMeter, drawTrays, drawWell } from './scenery.ts';
import { contextOf } from './tiles.ts';
import { leftOf, topOf, type Well } from './well.ts';

export interface Picture {
  readonly state: BlocksState;
  readonly hasGhost: boolean;
  readonly hasTrays: boolean;
  /** A placement to outline. */
  readonly hint?: Piece;
  readonly isSpotlit?: boolean;
  readonly outlines?: readonly Piece[];
}

const wholeNow = (): number => Math.floor(performance.now());

/**
 * Draws one board. The stack is kept on a layer of its own, so a frame is a few copies and creates no object. Only
 * until the engine has optimised this code does it box the fractions on the way.
 */
export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #stack: CanvasRenderingContext2D;
  readonly #well: Well;
  #effects: Effects | undefined;
  #picture: Picture | undefined;
  #frame = 0;

  constructor(canvas: HTMLCanvasElement, well: Well) {
    const { width, height } = canvas;
    this.#context = contextOf(canvas);
    this.#stack = contextOf(Object.assign(document.createElement('canvas'), { width, height }));
    this.#well = well;
  }

  /** Draws at once, so that a key shows on the very next frame. */
  show(picture: Picture): void {
    const before = this.#picture?.state;
    const { state } = picture;
    this.#picture = picture;
    if (state.field !== before?.field || state.ending !== before.ending) {
      this.#stack.clearRect(0, 0, this.#stack.canvas.width, this.#stack.canvas.height);
      drawWell(this.#stack, this.#well, state);
    }
    this.#draw(wholeNow());
  }

  animate(event: BlocksEvent): void {
    const now = wholeNow();
    this.#effects ??= new Effects();
    this.#effects.add(event, this.#well.columns, now);
    if (this.#frame === 0 && this.#effects.isActive(now)) this.#frame = requestAnimationFrame(this.#onFrame);
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
  }

  readonly #onFrame = (): void => {
    const now = wholeNow();
    this.#draw(now);
    this.#frame = this.#effects?.isActive(now) ? requestAnimationFrame(this.#onFrame) : 0;
  };

  #draw(now: number): void {
    if (!this.#picture) return;
    const { state, hasGhost, hasTrays, hint, outlines, isSpotlit } = this.#picture;
    const context = this.#context;
    const well = this.#well;
    const sag = this.#effects?.sag(well, now) ?? 0;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (hasTrays) drawTrays(context, well, state);
    context.translate(0, sag);
    context.drawImage(this.#stack.canvas, 0, 0);
    if (isSpotlit) this.#dimWell();
    if (state.incoming.length > 0) drawMeter(context, well, state);
    if (state.piece && hasGhost) this.#drawPiece(state.piece, 'ghost', dropDistance(state.field, state.piece));
    if (outlines) this.#drawOutlines(outlines, state.piece);
    if (state.piece) {
      // It flares while it rests, as a warning that it will lock.
      context.globalAlpha = state.piece.lockAt === null ? 0.45 : 0.85;
      this.#drawPiece(state.piece, 'glow', 0);
      context.globalAlpha = 1;
      this.#drawPiece(state.piece, 'solid', 0);
    }
    if (hint) this.#drawPiece(hint, 'hint', 0);
    if (this.#effects?.isActive(now)) this.#effects.draw(context, well, now);
    context.resetTransform();
  }

  #dimWell(): void {
    const { left, floor, columns, rows, cell } = this.#well;
    this.#context.fillStyle = '#0b0a24a0';
    this.#context.fillRect(left, floor - rows * cell, columns * cell, rows * cell);
  }

  #drawOutlines(places: readonly Piece[], inPlay: Piece | null): void {
    for (const place of places) {
      this.#context.globalAlpha = place.kind === inPlay?.kind ? 1 : 0.5;
      this.#drawPiece(place, 'hint', 0);
    }
    this.#context.globalAlpha = 1;
  }

  #drawPiece(piece: Piece, look: 'solid' | 'ghost' | 'hint' | 'glow', rowsDown: number): void {
    const well = this.#well;
    const tile = well.tiles[piece.kind];
    const shape = SHAPES[piece.kind][piece.orientation];
    for (let index = 0; index < shape.length; index++) {
      const x = piece.x + shape[index][0];
      const y = piece.y + shape[index][1] - rowsDown;
      if (look === 'glow') drawGlow(this.#context, well, tile, x, y);
      else this.#context.drawImage(tile[look], leftOf(well, x), topOf(well, y));
    }
  }
}
