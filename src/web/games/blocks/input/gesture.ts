import type { Key } from '../../../../games/blocks/keys.ts';

export interface Touch {
  readonly x: number;
  readonly y: number;
  /** In milliseconds. */
  readonly at: number;
}

/** Lengths are in steps: the distance that moves a piece by one cell. */
const TAP_SLOP = 0.5;
const LONGEST_TAP = 350;
const SHORTEST_FLICK = 1.5;
/** Steps a millisecond, over the last `FLICK_WINDOW` of the stroke. */
const FLICK_SPEED = 0.022;
const FLICK_WINDOW = 90;

/**
 * One finger's stroke. Dragging moves the piece with the finger, sideways or down; a tap turns it; a flick down drops
 * it, and a swipe up holds it.
 */
export class Gesture {
  readonly #step: number;
  readonly #first: Touch;
  readonly #trail: Touch[];
  /** The point that the piece has followed the finger to. */
  #x: number;
  #y: number;
  #hasStrayed = false;

  constructor(first: Touch, step: number) {
    this.#step = step;
    this.#first = first;
    this.#trail = [first];
    this.#x = first.x;
    this.#y = first.y;
  }

  /** The keys to tap, now that the finger has come this far. */
  moveTo(touch: Touch): Key[] {
    const from = this.#recent(touch);
    this.#trail.push(touch);
    this.#hasStrayed ||= Math.hypot(touch.x - this.#first.x, touch.y - this.#first.y) > TAP_SLOP * this.#step;
    // A thumb travels in an arc. Only the axis that it mainly follows counts, or a drop would land a column off.
    if (Math.abs(touch.y - from.y) > Math.abs(touch.x - from.x)) {
      this.#x += touch.x - this.#trail[this.#trail.length - 2].x;
      // A flick must not soft-drop as it goes: under the classic rules that could lock the piece first.
      const rows = this.#isFlick(from, touch) ? 0 : Math.max(Math.trunc((touch.y - this.#y) / this.#step), 0);
      this.#y += rows * this.#step;
      return Array(rows).fill('soft');
    }
    const columns = Math.trunc((touch.x - this.#x) / this.#step);
    this.#x += columns * this.#step;
    this.#y = touch.y;
    return Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right');
  }

  /** What lifting the finger does. A tap turns the piece towards the side of `middle` that it is on. */
  lift(touch: Touch, middle: number): Key | undefined {
    if (!this.#hasStrayed) {
      if (touch.at - this.#first.at > LONGEST_TAP) return undefined;
      return touch.x < middle ? 'ccw' : 'cw';
    }
    const [across, down] = [touch.x - this.#first.x, touch.y - this.#first.y];
    if (down > SHORTEST_FLICK * this.#step && this.#isFlick(this.#recent(touch), touch)) return 'hard';
    return -down > Math.max(SHORTEST_FLICK * this.#step, Math.abs(across)) ? 'hold' : undefined;
  }

  /** Where the finger was a moment before `touch`. */
  #recent(touch: Touch): Touch {
    return this.#trail.find(({ at }) => touch.at - at <= FLICK_WINDOW) ?? this.#trail[this.#trail.length - 1];
  }

  #isFlick(from: Touch, to: Touch): boolean {
    const down = to.y - from.y;
    return down > Math.abs(to.x - from.x) && down / this.#step > FLICK_SPEED * (to.at - from.at);
  }
}
