/** Time is kept back for this many more layers, against a pause near the end. */
const SPARE_LAYERS = 3;

/** Narrows a beam as it goes, so that it arrives by the deadline however fast the machine turns out to be. */
export class Pace {
  /** How many positions have been expanded. */
  positions = 0;
  readonly widest: number;
  readonly #now: () => number;
  readonly #start: number;
  readonly #deadline: number;
  #layersLeft: number;

  /** After `layers` layers, a solution would be no better than the best one known. */
  constructor(now: () => number, deadline: number, layers: number, widest: number) {
    this.widest = widest;
    this.#now = now;
    this.#start = now();
    this.#deadline = deadline;
    this.#layersLeft = layers;
  }

  /** How wide a layer can follow one of `count` positions. 0 means that it is time to give up. */
  nextWidth(count: number): number {
    const { widest } = this;
    const now = this.#now();
    if (this.#layersLeft <= 0 || now >= this.#deadline) return 0;
    const elapsed = now - this.#start;
    const affordable = (this.positions * (this.#deadline - now)) / elapsed / (this.#layersLeft-- + SPARE_LAYERS);
    this.positions += count;
    // The first layers are too small to time.
    return this.positions > 4 * widest && affordable < widest ? Math.ceil(affordable) : widest;
  }
}
