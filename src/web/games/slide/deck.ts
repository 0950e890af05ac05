import type { Random } from '../../../core/random.ts';

export interface Draw {
  readonly drawn: string;
  /** What has been dealt since the last reshuffle, the latest last. */
  readonly seen: string[];
}

/** Deals each of `all` once and then starts over, never with the one just dealt. `all` may change between draws. */
export function draw(all: readonly string[], seen: readonly string[], random: Random): Draw {
  const unseen = all.filter((id) => !seen.includes(id));
  const choices = unseen.length > 0 ? unseen : all.filter((id) => id !== seen.at(-1));
  const [drawn = all[0]] = random.shuffled(choices);
  return { drawn, seen: unseen.length > 0 ? [...seen, drawn] : [drawn] };
}
