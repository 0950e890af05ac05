import { signal } from '@preact/signals';
import { Emitter } from '../platform/emitter.ts';

/** Something is about to cover the board, and whatever is being played should pause. */
export const interrupted = new Emitter<void>();

/** The id of an online match that cannot pause, and that leaving would forfeit. */
export const matchAtStake = signal<string | undefined>(undefined);
