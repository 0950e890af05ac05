import type { LogEntry } from '../../../../core/log.ts';
import type { BlocksState } from '../../../../games/blocks/state.ts';

/** The keys that the bot means to press for its piece in play, fetched a piece at a time. */
export class Opponent {
  readonly #ask: (state: BlocksState) => Promise<LogEntry[]>;
  readonly #onFailure: (error: unknown) => void;
  #plan: LogEntry[] = [];
  #question: Promise<LogEntry[]> | undefined;

  constructor(ask: (state: BlocksState) => Promise<LogEntry[]>, onFailure: (error: unknown) => void) {
    this.#ask = ask;
    this.#onFailure = onFailure;
  }

  get nextTime(): number {
    return this.#plan.length > 0 ? this.#plan[0][0] : Infinity;
  }

  take(): LogEntry {
    return this.#plan.splice(0, 1)[0];
  }

  /** Its piece has gone, so what it planned, or is still planning, no longer applies. */
  forget(): void {
    this.#plan = [];
    this.#question = undefined;
  }

  async think(state: BlocksState): Promise<void> {
    if (this.#question || this.#plan.length > 0 || !state.piece) return;
    const question = this.#ask(state);
    this.#question = question;
    try {
      const plan = await question;
      if (this.#question === question) this.#plan = plan;
    } catch (error) {
      if (this.#question === question) this.#onFailure(error);
    }
    if (this.#question === question) this.#question = undefined;
  }
}
