/** Buttons of the standard mapping. */
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const STICK_THRESHOLD = 0.55;
const MOST_BUTTONS = 31;

export interface GamepadState {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** Turns the states of one gamepad into presses and releases. The left stick counts as left, right and down. */
export class GamepadReader {
  readonly #onChange: (code: string, isDown: boolean) => void;
  /** A bit for each button that was reported as down. */
  #reported = 0;
  #isUpSpoilt = false;

  constructor(onChange: (code: string, isDown: boolean) => void) {
    this.#onChange = onChange;
  }

  /** With `guardsDiagonals`, an up that begins beside left or right is a slip of the thumb until it is let go. */
  read(pad: GamepadState | null, guardsDiagonals: boolean): void {
    let down = pad ? buttonsOf(pad) : 0;
    const beginsUp = (down & ~this.#reported & (1 << UP)) !== 0;
    const isSideways = ((down | this.#reported) & ((1 << LEFT) | (1 << RIGHT))) !== 0;
    this.#isUpSpoilt = guardsDiagonals && beginsUp && (this.#isUpSpoilt || isSideways);
    if (this.#isUpSpoilt) down &= ~(1 << UP);
    const changed = down ^ this.#reported;
    this.#reported = down;
    for (let button = 0; changed >> button !== 0; button++) {
      if ((changed >> button) & 1) this.#onChange(`Button${button}`, ((down >> button) & 1) === 1);
    }
  }
}

function buttonsOf({ buttons, axes }: GamepadState): number {
  let down = 0;
  for (let button = 0; button < Math.min(buttons.length, MOST_BUTTONS); button++) {
    if (buttons[button].pressed) down |= 1 << button;
  }
  if (Math.abs(axes[0]) > STICK_THRESHOLD) down |= 1 << (axes[0] < 0 ? LEFT : RIGHT);
  if (axes[1] > STICK_THRESHOLD) down |= 1 << DOWN;
  return down;
}
