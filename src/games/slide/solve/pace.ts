/** Time is kept back for this many more layers, against a pause near the end. */
const SPARE_LAYERS = 3;
/** Fewer positions than this, or than a few full layers, are too few to time. */
const ENOUGH_TO_TIME = 20_000;

/** How a beam is to spend its time, as plain data that a thread can be sent. */
export interface Plan {
  readonly milliseconds: number;
  /** After so many layers, a solution would be no better than the best one known. */
  readonly layers: number;
  readonly widest: number;
  /** The part of its width that it keeps to the end. Near the goal the tables are nearly right, and less will do. */
  readonly taper: number;
}

/** Narrows a beam as it goes, so that it arrives by the deadline however fast the machine turns out to be. */
export class Pace {
  /** How many positions have been expanded. */
  positions = 0;
  readonly widest: number;
  readonly #now: () => number;
  readonly #start: number;
  readonly #plan: Plan;
  #layersLeft: number;
  /** The sum of the shares of the layers that are left. */
  #sharesLeft = 0;

  constructor(now: () => number, plan: Plan) {
    this.widest = plan.widest;
    this.#now = now;
    this.#start = now();
    this.#plan = plan;
    this.#layersLeft = plan.layers;
    for (let left = 1 - SPARE_LAYERS; left <= plan.layers; left++) this.#sharesLeft += this.#shareAt(left);
  }

  /** How wide a layer can follow one of `count` positions. 0 means that it is time to give up. */
  nextWidth(count: number): number {
    const { widest } = this;
    const elapsed = this.#now() - this.#start;
    const timeLeft = this.#plan.milliseconds - elapsed;
    if (this.#layersLeft <= 0 || timeLeft <= 0) return 0;
    const share = this.#shareAt(this.#layersLeft--);
    const affordable = (this.positions * timeLeft) / elapsed / this.#sharesLeft;
    const isTimed = this.positions > Math.min(4 * widest, ENOUGH_TO_TIME);
    this.#sharesLeft -= share;
    this.positions += count;
    return Math.ceil(share * (isTimed && affordable < widest ? affordable : widest));
  }

  /** Gives back the last layers, which led nowhere. */
  retreat(layers: number): void {
    for (let layer = 0; layer < layers; layer++) this.#sharesLeft += this.#shareAt(++this.#layersLeft);
  }

  #shareAt(layersLeft: number): number {
    return Math.max(this.#plan.taper, Math.min(1, (1.25 * layersLeft) / this.#plan.layers));
  }
}
