import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Emitter } from '../platform/emitter.ts';

/** Something is about to cover the board, and whatever is being played should pause. */
export const interrupted = new Emitter<void>();

/** The id of an online match or a speed solve: it cannot pause, and leaving would forfeit it. */
export const matchAtStake = signal<string | undefined>(undefined);

export function useStake(id: string | undefined): void {
  useEffect(() => {
    matchAtStake.value = id;
    return () => {
      matchAtStake.value = undefined;
    };
  }, [id]);
}
