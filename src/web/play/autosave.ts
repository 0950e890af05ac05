import { PAUSE } from '../../core/log.ts';
import type { PlayRecord } from '../../core/record.ts';
import { nextTask } from '../platform/next-task.ts';
import { type SavedPlay, savePlay, unsavedPlays } from '../storage/records.ts';

/**
 * Writing a log of more entries than this would hold up the next move, so it waits for a lull in the play, though only
 * for so many lengths of one.
 */
const LONG_LOG = { entries: 3000, lullMilliseconds: 300, mostWaits: 30 };

function canWait({ record: { logs }, summary }: SavedPlay): boolean {
  return summary.outcome === 'playing' && logs[0].length > LONG_LOG.entries && logs[0].at(-1)?.[1] !== PAUSE;
}

let askedToPersist = false;

/** Writes plays one at a time. Moves made during a write go to the disk together in the next. */
export class Autosave {
  readonly #onRefused: (mine: SavedPlay, stored: PlayRecord) => void;
  readonly #waiting = new Map<string, SavedPlay>();
  #isWriting = false;

  constructor(onRefused: (mine: SavedPlay, stored: PlayRecord) => void) {
    this.#onRefused = onRefused;
  }

  save(play: SavedPlay): void {
    this.#waiting.set(play.record.id, play);
    unsavedPlays.set(play.record.id, play);
    if (!this.#isWriting) void this.#writeWaiting();
    if (play.summary.outcome === 'won' && !askedToPersist) {
      // Some browsers put the question to the player, so it waits until there is something to lose.
      askedToPersist = true;
      void navigator.storage?.persist?.().catch(() => {});
    }
  }

  /** The play as it stands once its moves stop coming. */
  async #atLull(first: SavedPlay): Promise<SavedPlay> {
    let play = first;
    for (let waits = 0; waits < LONG_LOG.mostWaits && canWait(play); waits++) {
      await new Promise((resolve) => setTimeout(resolve, LONG_LOG.lullMilliseconds));
      const latest = this.#waiting.get(play.record.id) ?? play;
      if (latest === play) break;
      play = latest;
    }
    return play;
  }

  async #writeWaiting(): Promise<void> {
    this.#isWriting = true;
    // The move is drawn first. Should the page close meanwhile, `unsavedPlays` has it.
    await nextTask();
    for (const [id, first] of this.#waiting) {
      const play = canWait(first) ? await this.#atLull(first) : first;
      this.#waiting.delete(id);
      const result = await savePlay(play);
      // If a longer log is waiting, its own write will meet the same refusal.
      if ('stored' in result && !this.#waiting.has(id)) this.#onRefused(play, result.stored);
    }
    this.#isWriting = false;
  }
}
