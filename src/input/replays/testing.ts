/** A `.ttr` file. `keys` lists presses and releases by frame: `0+moveLeft 7-moveLeft`. */
export function tetrioFile(keys: string, stats: object, options: object = {}): string {
  const events = keys.split(' ').map((text) => {
    const [frame, sign, key] = text.split(/([+-])/);
    return { frame: Number(frame), type: sign === '+' ? 'keydown' : 'keyup', data: { key, subframe: 0 } };
  });
  const replay = {
    events,
    options: { seed: 1364665811, no_szo: true, handling: { das: 7, arr: 0, sdf: 41 }, ...options },
    results: { stats: { lines: 0, ...stats } },
  };
  return JSON.stringify({ gamemode: '40l', ts: '2026-01-01T00:00:00Z', users: [{ username: 'player' }], replay });
}

/** A Jstris replay, by default of Ultra. An action is its time, its code, and any further bits. */
export function jstrisReplay(actions: readonly (readonly [number, number, ...string[]])[], mode = 5 << 16): object {
  const inBits = (value: number, width: number): string => value.toString(2).padStart(width, '0');
  const bits = actions.map(([time, code, ...more]) => inBits(time, 12) + inBits(code, 4) + more.join('')).join('');
  const bytes = `${bits}${'1'.repeat(24)}`.match(/.{8}/g)?.map((byte) => Number.parseInt(byte, 2)) ?? [];
  const settings = { v: 3.3, softDropId: 4, gameStart: 1_700_000_000_000, seed: 'abc', m: mode };
  return { c: settings, d: btoa(String.fromCharCode(...bytes)) };
}
