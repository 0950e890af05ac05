import fc from 'fast-check';
import type { Log, LogEntry } from '../../core/log.ts';
import { applyTimedEntry } from '../../core/replay.ts';
import { type Field, parseField, withoutFullRows } from './field.ts';
import { KEYS } from './keys.ts';
import type { BlocksOptions } from './options.ts';
import { blocks } from './rules.ts';
import { type BlocksEvent, type BlocksState, type FallingPiece, isLive, type LiveState } from './state.ts';

export const setupOf = (options: Partial<BlocksOptions>, seed = 'test') => ({ puzzle: seed, rules: 1, options });

export function live(state: BlocksState): LiveState {
  if (!isLive(state)) throw new Error('No piece is in play');
  return state;
}

/** A game that a test plays by script. */
export class Game {
  state: BlocksState;
  readonly events: BlocksEvent[] = [];

  constructor(options: Partial<BlocksOptions>, seed?: string) {
    this.state = blocks.start(setupOf(options, seed));
  }

  get piece(): FallingPiece {
    return live(this.state).piece;
  }

  /** Each word is a move, a bare key to tap, or a number of milliseconds to wait. */
  play(script: string): this {
    for (const word of script.split(' ').filter(Boolean)) {
      const { time } = this.state;
      if (/^\d+$/.test(word)) this.enter([time + Number(word), ':pause']);
      else if (word === 'left' || word === 'right' || word === 'soft') this.play(`+${word} -${word}`);
      else this.enter([time, KEYS.some((key) => key === word) ? `+${word}` : word]);
    }
    return this;
  }

  enter(entry: LogEntry): void {
    const { state, events } = applyTimedEntry(blocks, this.state, entry);
    this.state = state;
    this.events.push(...events);
  }

  withField(rows: string): this {
    this.state = { ...this.state, field: parseField(rows, this.state.options.width) };
    return this;
  }

  eventsOf<Type extends BlocksEvent['type']>(type: Type): (BlocksEvent & { type: Type })[] {
    return this.events.filter((event): event is BlocksEvent & { type: Type } => event.type === type);
  }
}

/** Presses and releases of any key in any order, with gaps of up to `longestGap`. */
export const anyLog = (longestGap: number): fc.Arbitrary<Log> =>
  fc
    .array(fc.tuple(fc.nat(longestGap), fc.constantFrom('+', '-'), fc.constantFrom(...KEYS)), { size: 'medium' })
    .map((moves) => {
      let time = 0;
      return moves.map(([gap, sign, key]): LogEntry => {
        time += gap;
        return [time, sign + key];
      });
    });

/** Scattered cells, which make far more tucks and kicks than real stacks do. No row is full. */
export const anyField = (width: number, maxRows: number): fc.Arbitrary<Field> =>
  fc.tuple(fc.nat(maxRows), fc.integer({ min: 1, max: 5 })).chain(([height, tenths]) => {
    const cell = fc.noBias(fc.nat(9)).map((draw) => (draw < tenths ? '#' : '.'));
    const row = fc.array(cell, { minLength: width, maxLength: width }).filter((cells) => cells.includes('.'));
    const rows = fc.array(row, { minLength: height, maxLength: height });
    return rows.map((all) => withoutFullRows({ width, rows: all.map((cells) => cells.join('')).reverse() }));
  });
