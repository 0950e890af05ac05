import { join } from 'node:path';
import { expect, it } from 'vitest';
import { usualDataFolder } from './data-location.ts';

it.each([
  ['win32', { APPDATA: '/roaming' }, '/roaming/Fewmoves'],
  ['win32', {}, '/home/AppData/Roaming/Fewmoves'],
  ['darwin', { XDG_DATA_HOME: '/xdg' }, '/home/Library/Application Support/Fewmoves'],
  ['linux', { XDG_DATA_HOME: '/xdg' }, '/xdg/fewmoves'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/home/.local/share/fewmoves'],
  ['linux', {}, '/home/.local/share/fewmoves'],
])('on %s with %j the data is in %s', (platform, env, folder) => {
  expect(usualDataFolder(platform, env, '/home')).toBe(join(folder));
});
