import { PIECE_KINDS } from '../../../../games/blocks/pieces.ts';
import type { BlocksEvent } from '../../../../games/blocks/state.ts';
import { leftOf, topOf, type Well } from './well.ts';

type Shape = 'glint' | 'beam' | 'band' | 'shard';

const LIFETIMES: Readonly<Record<Shape, number>> = { glint: 200, beam: 220, band: 320, shard: 750 };
const LONG_AGO = -10_000;
const POOL_SIZE = 240;
const SHARDS_A_ROW = 22;
/** Keeps bright bands under three a second, however fast lines clear. */
const BAND_GAP = 340;
const BUMP_TIME = 160;
/** Cells a second, each second. */
const SHARD_GRAVITY = 34;

/** Positions are in cells. Pooled, and drawn from its age alone, so a frame changes and creates no object. */
class Spark {
  shape: Shape = 'glint';
  kind = 'I';
  bornAt = LONG_AGO;
  x = 0;
  y = 0;
  /** A shard's velocity; for a beam, `dy` is its length. */
  dx = 0;
  dy = 0;
}

/** The light that a lock, a drop or a clear leaves behind. It never holds up the game. Times are whole milliseconds. */
export class Effects {
  readonly #pool = Array.from({ length: POOL_SIZE }, () => new Spark());
  #next = 0;
  #endsAt = 0;
  #bandAt = LONG_AGO;
  #bumpAt = LONG_AGO;
  #bumpDepth = 0;

  isActive(now: number): boolean {
    return now < this.#endsAt;
  }

  add(event: BlocksEvent, columns: number, now: number): void {
    if (event.type === 'locked') {
      for (const [x, y] of event.cells) this.#spawn('glint', event.kind, now, x, y);
    } else if (event.type === 'hardDropped') {
      for (const [x, top] of new Map(event.cells)) this.#spawn('beam', event.kind, now, x, top + 1, 0, event.rows);
      this.#bump(now, 0.1);
    } else if (event.type === 'cleared') {
      this.#shatter(event.rows, columns, now);
    } else if (event.type === 'garbageRose') {
      this.#bump(now, -0.2);
    }
  }

  /** How far the well is knocked down, in whole pixels. */
  sag(well: Well, now: number): number {
    const age = now - this.#bumpAt;
    if (age >= BUMP_TIME) return 0;
    return Math.round(this.#bumpDepth * well.unit * Math.sin(Math.PI * Math.sqrt(age / BUMP_TIME))) | 0;
  }

  draw(context: CanvasRenderingContext2D, well: Well, now: number): void {
    context.fillStyle = '#fff';
    for (let index = 0; index < POOL_SIZE; index++) {
      const spark = this.#pool[index];
      const age = now - spark.bornAt;
      if (age < LIFETIMES[spark.shape]) (spark.shape === 'shard' ? drawShard : drawLight)(context, well, spark, age);
    }
  }

  #shatter(rows: readonly number[], columns: number, now: number): void {
    const mayFlash = now - this.#bandAt >= BAND_GAP;
    if (mayFlash) this.#bandAt = now;
    // The cells that locked have gone, or moved down.
    for (const spark of this.#pool) if (spark.shape === 'glint') spark.bornAt = LONG_AGO;
    for (const y of rows) {
      if (mayFlash) this.#spawn('band', 'I', now, 0, y);
      for (let shard = 0; shard < SHARDS_A_ROW; shard++) {
        const along = Math.random();
        const kind = PIECE_KINDS[shard % PIECE_KINDS.length];
        const [dx, dy] = [(along - 0.5) * 9 + Math.random() * 2 - 1, 3 + Math.random() * (6 + 2 * rows.length)];
        this.#spawn('shard', kind, now, along * (columns - 0.5), y, dx, dy);
      }
    }
    this.#bump(now, 0.1 + 0.05 * rows.length);
  }

  #bump(now: number, depth: number): void {
    this.#bumpAt = now;
    this.#bumpDepth = depth;
    this.#endsAt = Math.max(this.#endsAt, now + BUMP_TIME);
  }

  #spawn(shape: Shape, kind: string, bornAt: number, x: number, y: number, dx = 0, dy = 0): void {
    Object.assign(this.#pool[this.#next++ % POOL_SIZE], { shape, kind, bornAt, x, y, dx, dy });
    this.#endsAt = Math.max(this.#endsAt, bornAt + LIFETIMES[shape]);
  }
}

/** Engines box a fraction that is passed to a call, so the many shards deal only in whole pixels and never fade. */
function drawShard(context: CanvasRenderingContext2D, well: Well, spark: Spark, age: number): void {
  const { cell } = well;
  const seconds = age / 1000;
  const x = well.left + (spark.x + spark.dx * seconds) * cell;
  const y = topOf(well, spark.y) - (spark.dy - (SHARD_GRAVITY * seconds) / 2) * seconds * cell;
  const size = (cell * (LIFETIMES.shard - age)) / (2 * LIFETIMES.shard);
  context.drawImage(well.tiles[spark.kind].solid, x | 0, y | 0, size | 0, size | 0);
}

function drawLight(context: CanvasRenderingContext2D, well: Well, spark: Spark, age: number): void {
  const { cell } = well;
  const x = leftOf(well, spark.x);
  const y = topOf(well, spark.y);
  const left = 1 - age / LIFETIMES[spark.shape];
  if (spark.shape === 'glint') {
    context.globalAlpha = 0.5 * left;
    context.fillRect(x + 1, y + 1, cell - 2, cell - 2);
  } else if (spark.shape === 'beam') {
    const length = (spark.dy * cell * (0.4 + 0.6 * left)) | 0;
    context.globalAlpha = 0.4 * left;
    context.drawImage(well.tiles[spark.kind].beam, x, y + cell - length, cell, length);
  } else {
    const thickness = (cell * left * left) | 0;
    context.globalAlpha = 0.5 + 0.4 * left;
    context.fillRect(x, y + ((cell - thickness) >> 1), well.columns * cell, thickness);
  }
  context.globalAlpha = 1;
}
