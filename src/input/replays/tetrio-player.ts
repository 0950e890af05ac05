import { MODERN_HEIGHT, MODERN_WIDTH } from '../../games/blocks/options.ts';
import type { Turn } from '../../games/blocks/pieces.ts';
import type { Table } from './table.ts';
import type { KeyEvent, Options } from './tetrio-file.ts';

const TURNS: Readonly<Record<string, Turn | undefined>> = { rotateCW: 1, rotate180: 2, rotateCCW: 3 };
const SIDES: Readonly<Record<string, number | undefined>> = { moveLeft: -1, moveRight: 1 };
/** The soft drop factor that means "to the stack". */
const INSTANT = 41;
/** How far a piece is above the row below it: as it enters, and after a kick. */
const ENTRY_HEIGHT = 0.04;
const KICK_HEIGHT = 0.9;
/** The steps for which a hard drop is ignored after a piece locks by itself. */
const GUARDED_STEPS = 7;

/** TETR.IO's handling, gravity and locking. A file holds only key presses, so they must all be worked out again. */
export class TetrioPlayer {
  /** Rows a frame. */
  gravity = 0;
  readonly #table: Table;
  readonly #options: Options;
  readonly #down = new Set<string>();
  /** By direction, while its key is down: the frames of charge, and those towards its next repeat. */
  readonly #charges = new Map<number, { das: number; arr: number }>();
  #side = 0;
  #isAtWall = false;
  #guard = 0;
  #height = ENTRY_HEIGHT;
  #lowest = Infinity;
  #rested = 0;
  #resets = 0;

  constructor(table: Table, options: Options) {
    this.#table = table;
    this.#options = options;
  }

  /** Lets a part of a frame pass. */
  pass(frames: number): void {
    this.#repeat(frames);
    this.#fall(frames);
  }

  press({ key, hoisted }: KeyEvent): void {
    const { das, dcd, arr } = this.#options.handling;
    const [side, turn] = [SIDES[key], TURNS[key]];
    this.#down.add(key);
    if (side) {
      // A key that was down before the start is already charged.
      this.#charges.set(side, { das: hoisted ? das - dcd : 0, arr });
      this.#side = side;
      this.#table.countPress();
      this.#shift();
    } else if (turn && (turn !== 2 || this.#options.allow180)) this.#turn(turn);
    else if (key === 'hardDrop' && this.#guard === 0) this.#lock();
    else if (key === 'hold' && this.#table.hold()) this.#enter();
  }

  release({ key }: KeyEvent): void {
    const side = SIDES[key];
    this.#down.delete(key);
    if (!side) return;
    this.#charges.delete(side);
    if (!this.#charges.has(-side)) return;
    this.#side = -side;
    const { cancel, arr } = this.#options.handling;
    if (cancel) this.#charges.set(-side, { das: 0, arr });
  }

  get #isOutOfResets(): boolean {
    return this.#resets >= this.#options.lockresets;
  }

  #repeat(frames: number): void {
    const { das, arr } = this.#options.handling;
    const charge = this.#charges.get(this.#side);
    if (!charge) return;
    const spare = Math.max(0, frames - Math.max(0, das - charge.das));
    charge.das = Math.min(charge.das + frames, das);
    if (charge.das < das) return;
    charge.arr += spare;
    if (charge.arr < arr) return;
    const cells = arr === 0 ? MODERN_WIDTH : Math.floor(charge.arr / arr);
    charge.arr -= arr * cells;
    for (let cell = 0; cell < Math.min(cells, MODERN_WIDTH); cell++) this.#shift();
  }

  #shift(): void {
    this.#isAtWall = !this.#table.move(this.#side, 0);
    if (this.#isAtWall) return;
    this.#resets++;
    this.#settle();
    if (!this.#isOutOfResets) this.#rested = 0;
  }

  #turn(by: Turn): void {
    const kick = this.#table.turn(by);
    if (kick === undefined) return;
    if (kick > 0) this.#height = KICK_HEIGHT;
    this.#resets++;
    this.#cutCharge();
    if (!this.#isOutOfResets) this.#rested = 0;
  }

  /** DCD: a direction that is held against a wall waits a little after a turn or a new piece. */
  #cutCharge(): void {
    const { das, dcd, arr } = this.#options.handling;
    if (!this.#isAtWall || dcd === 0) return;
    for (const charge of this.#charges.values()) Object.assign(charge, { das: Math.min(charge.das, das - dcd), arr });
  }

  /** Where falling is instant, it comes before sideways movement. */
  #settle(): void {
    const { sdf, may20g } = this.#options.handling;
    const isSoft = this.#down.has('softDrop') && may20g && (sdf === INSTANT || this.gravity * sdf > MODERN_HEIGHT);
    if (isSoft || this.gravity > MODERN_HEIGHT) this.#descend(Infinity);
  }

  /** Whether the piece fell all of the way. */
  #descend(rows: number): boolean {
    const table = this.#table;
    for (let left = rows; left > 0; left--) {
      if (table.isResting) return false;
      if (this.#down.has('softDrop')) table.presses = null;
      this.#height = Math.round(1e6 * (this.#height - Math.min(left, 1))) / 1e6;
      if (this.#height > 0) continue;
      this.#height += this.#height === 0 ? 1 - 1e-6 : 1;
      table.move(0, -1);
      if (table.piece.y < this.#lowest) [this.#lowest, this.#resets] = [table.piece.y, 0];
    }
    return true;
  }

  #fall(frames: number): void {
    const { sdf, safelock } = this.#options.handling;
    if (this.#guard > 0) this.#guard--;
    let rows = this.gravity * frames;
    if (this.#down.has('softDrop')) rows = sdf === INSTANT ? 400 * frames : Math.max(rows, 0.05) * sdf;
    const mustLock = this.#isOutOfResets && this.#table.isResting;
    if (!mustLock && this.#descend(rows)) return;
    this.#rested += frames;
    if (this.#rested <= this.#options.locktime && !this.#isOutOfResets) return;
    if (safelock) this.#guard = GUARDED_STEPS;
    this.#lock();
  }

  #lock(): void {
    this.#table.drop();
    if (this.#options.handling.ihs === 'hold' && this.#down.has('hold')) this.#table.hold();
    this.#enter();
  }

  #enter(): void {
    this.#cutCharge();
    this.#isAtWall = false;
    [this.#height, this.#lowest, this.#rested, this.#resets] = [ENTRY_HEIGHT, this.#table.piece.y, 0, 0];
    const quarters = [...this.#down].reduce((sum, key) => sum + (TURNS[key] ?? 0), 0) % 4;
    if (this.#options.handling.irs === 'hold' && quarters > 0) this.#turn(quarters as Turn);
    this.#settle();
  }
}
