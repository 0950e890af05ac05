import { problems } from './problems.ts';

const SITE = { site: 'Jstris' };

/** By their four-bit codes. */
const KINDS = [
  ...(['left', 'right', 'leftWall', 'rightWall', 'ccw', 'cw', 'half', 'drop', 'soft', 'fall', 'hold'] as const),
  ...(['garbage', 'solidGarbage', 'meter', 'repeat', 'extra'] as const),
] as const;

export type Action = { readonly time: number } & (
  | { readonly kind: Exclude<(typeof KINDS)[number], 'garbage' | 'repeat' | 'solidGarbage' | 'meter' | 'extra'> }
  | { readonly kind: 'garbage'; readonly rows: number; readonly gap: number }
  | { readonly kind: 'repeat'; readonly dx: number }
);

/** A time has twelve bits. It begins again after this many milliseconds, and its highest value ends the list. */
const PERIOD = 4094;
const END = 4095;
/** The one extra action of a plain game: the player was idle for longer than a time can tell. */
const IDLE = 0;

/** The actions of a replay of version 3, which are packed from each byte's highest bit. */
export function* readActions(bytes: string): Generator<Action> {
  let at = 0;
  function take(bits: number): number {
    if (at + bits > 8 * bytes.length) throw problems.damaged(SITE);
    let value = 0;
    for (const end = at + bits; at < end; at++) value = 2 * value + ((bytes.charCodeAt(at >> 3) >> (7 - (at & 7))) & 1);
    return value;
  }
  let time = 0;
  while (at + 16 <= 8 * bytes.length) {
    const stamp = take(12);
    if (stamp === END) return;
    time += (stamp - (time % PERIOD) + PERIOD) % PERIOD;
    const kind = KINDS[take(4)];
    if (kind === 'garbage') yield { time, kind, rows: take(5), gap: take(4) };
    else if (kind === 'repeat') yield { time, kind, dx: take(1) ? 1 : -1 };
    else if (kind === 'meter') take(5);
    else if (kind === 'extra' && take(4) === IDLE) time += take(16);
    else if (kind === 'extra' || kind === 'solidGarbage')
      throw problems.unsupported({ ...SITE, setting: 'a custom rule' });
    else yield { time, kind };
  }
}
