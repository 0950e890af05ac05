import { expect, it } from 'vitest';
import { directionOf, letterOf } from './keys.ts';

it.each([
  ['AZERTY', 'zqsd'],
  ['Dvorak', ',aoe'],
  ['Russian', 'цфыв'],
  ['full-width', 'ｗａｓｄ'],
  ['an input method', Array(4).fill('Process')],
])('movement follows the place of a key under %s', (_, keys) => {
  const events = ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code, index) => ({ code, key: keys[index] }));
  expect(events.map(directionOf)).toEqual(['U', 'L', 'D', 'R']);
});

it('Ctrl+Z on AZERTY is a shortcut, and no move', () => {
  const event = { key: 'z', code: 'KeyW', ctrlKey: true };
  expect([letterOf(event), directionOf(event)]).toEqual(['z', undefined]);
});

it.each(['Process', 'ｚ', 'я'])('a shortcut follows the place of a key that sends %s', (key) => {
  expect(letterOf({ key, code: 'KeyZ' })).toBe('z');
});
