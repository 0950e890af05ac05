import { expect, test, vi } from 'vitest';
import { readPhrase } from './read-phrase.ts';

vi.mock('../../../i18n/language.ts', () => ({}));
vi.mock('../../../settings/setting.ts', () => ({ defineSetting: () => ({}) }));

test.each([
  ['石头是推', 'ROCK IS PUSH'],
  ['石头是能推的', 'ROCK IS PUSH'],
  ['孤单的猫踩着草是不怕热的', 'LONELY CAT ON GRASS IS NOT MELT'],
  ['牆是擋路的', 'WALL IS STOP'],
  ['flag is @w@i ＠n @7 @ba', 'FLAG IS @W @I @N @7 @BA'],
  ['旗子是赢', 'FLAG IS WIN'],
  ['猫不是你', 'CAT IS NOT YOU'],
  ['箱子没有钥匙', 'BOX HAS NOT KEY'],
  ['传送带是送', 'BELT IS SHIFT'],
  ['貓和石頭是贏。', 'CAT AND ROCK IS WIN'],
  ['非猫是 stop', 'NOT CAT IS STOP'],
])('%s is %s', (typed, tiles) => expect(readPhrase(typed).join(' ')).toBe(tiles));

test('names a character that is no word', () => {
  expect(() => readPhrase('狗是你')).toThrow('"狗" cannot be a word');
});
