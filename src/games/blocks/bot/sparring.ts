import { Random } from '../../../core/random.ts';
import { withGarbage } from '../field.ts';
import { MODERN_HEIGHT, MODERN_WIDTH } from '../options.ts';
import { PIECE_KINDS, type PieceKind } from '../pieces.ts';
import type { Bot } from './bot.ts';
import { TUNED, type Weights } from './weights.ts';

const ON_SHOW = 6;
const MOST_ROWS_A_PIECE = 8;

/** A bot in a game without keys or a clock, for tuning and measuring. It learns of garbage only as that rises. */
export class Sparrer {
  attack = 0;
  pieces = 0;
  isOut = false;
  readonly #bot: Bot;
  readonly #work: number;
  readonly #weights: Weights;
  readonly #dealer: Random;
  readonly #gaps: Random;
  readonly #waiting: number[] = [];
  #bag: PieceKind[] = [];

  constructor(bot: Bot, seed: string, work: number, weights = TUNED) {
    this.#bot = bot;
    this.#work = work;
    this.#weights = weights;
    this.#dealer = Random.fromSeed(seed);
    this.#gaps = Random.fromSeed(`${seed} gaps`);
    const field = { width: MODERN_WIDTH, rows: [] };
    bot.start(
      { field, hold: null, queue: [], bag: PIECE_KINDS, combo: 0, backToBack: false, incoming: 0 },
      { weights },
    );
  }

  /** Plays a piece, and gives the rows that it sends. */
  turn(): number {
    const bot = this.#bot;
    while (bot.position.queue.length < ON_SHOW) bot.addPiece(this.#deal());
    bot.think(this.#work);
    const placement = bot.best()[0]?.placements[0];
    this.isOut = !placement || placement.cells.every(([, y]) => y >= MODERN_HEIGHT);
    if (this.isOut) return 0;
    const attack = bot.play(placement);
    this.pieces++;
    this.attack += attack;
    if (bot.position.combo === 0 && this.#waiting.length > 0) {
      const field = withGarbage(bot.position.field, this.#waiting.splice(0, MOST_ROWS_A_PIECE));
      bot.start({ ...bot.position, field }, { weights: this.#weights });
    }
    return attack - this.#waiting.splice(0, attack).length;
  }

  receive(rows: number): void {
    if (rows > 0) this.#waiting.push(...Array<number>(rows).fill(this.#gaps.below(MODERN_WIDTH)));
  }

  #deal(): PieceKind {
    if (this.#bag.length === 0) this.#bag = this.#dealer.shuffled(PIECE_KINDS);
    return this.#bag.shift() as PieceKind;
  }
}

/** One plays alone, or two take turns, until one is out or each has had `pieces`. */
export function spar(players: readonly Sparrer[], pieces: number): void {
  for (let turn = 0; turn < pieces * players.length && !players.some(({ isOut }) => isOut); turn++) {
    const mover = turn % players.length;
    const sent = players[mover].turn();
    players[1 - mover]?.receive(sent);
  }
}
