import { between, tween } from './motion.ts';
import { type Frame, paint } from './paint.ts';

const GLIDE_MILLISECONDS = 130;

/** Keeps a canvas showing the latest frame. A new one starts from wherever things have got to, so input never waits. */
export class Animator {
  #shown: Frame | undefined;
  #request = 0;

  show(canvas: HTMLCanvasElement, frame: Frame, mayGlide: boolean): void {
    this.stop();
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
    cancelAnimationFrame(this.#request);
  }
}
