import { signal } from '@preact/signals';

/** Whole milliseconds of unpaused play. It ignores the device's date, which may jump. */
export class Clock {
  readonly isRunning = signal(false);
  #banked = 0;
  #startedAt = 0;

  read(): number {
    return this.#banked + (this.isRunning.peek() ? Math.floor(performance.now() - this.#startedAt) : 0);
  }

  start(): void {
    if (this.isRunning.peek()) return;
    this.#startedAt = performance.now();
    this.isRunning.value = true;
  }

  /** Runs as if it had read 0 at `moment`, by `performance.now()`. */
  runFrom(moment: number): void {
    this.#banked = 0;
    this.#startedAt = moment;
    this.isRunning.value = true;
  }

  stopAt(time: number): void {
    this.#banked = time;
    this.isRunning.value = false;
  }
}
