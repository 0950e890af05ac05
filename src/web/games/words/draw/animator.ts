import { between, tween } from './motion.ts';
import { type Frame, paint } from './paint.ts';
import { loadSprites } from './sprites.ts';

const GLIDE_MILLISECONDS = 130;

/** Keeps a canvas showing the latest frame. A new one starts from wherever things have got to, so input never waits. */
export class Animator {
  #shown: Frame | undefined;
  #wanted: Frame | undefined;
  #request = 0;

  async show(canvas: HTMLCanvasElement, frame: Frame, mayGlide: boolean): Promise<void> {
    this.stop();
    this.#wanted = frame;
    await loadSprites(frame.figures.map(({ look }) => look.name));
    if (this.#wanted !== frame) return;
    const from = this.#shown;
    const glides =
      mayGlide && from?.view.cell === frame.view.cell && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const figuresAt = glides ? tween(from.figures, frame.figures) : undefined;
    const began = performance.now();
    const draw = (): void => {
      const time = Math.min(1, (performance.now() - began) / GLIDE_MILLISECONDS);
      const part = 1 - (1 - time) ** 2;
      this.#shown = frame;
      if (from && figuresAt && time < 1) {
        const origin = between(from.view.origin, frame.view.origin, part);
        this.#shown = { ...frame, figures: figuresAt(part), view: { ...frame.view, origin } };
        this.#request = requestAnimationFrame(draw);
      }
      paint(canvas, this.#shown);
    };
    this.#request = requestAnimationFrame(draw);
  }

  stop(): void {
    this.#wanted = undefined;
    cancelAnimationFrame(this.#request);
  }
}
