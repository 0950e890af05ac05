import { expect, test } from 'vitest';
import { attempt } from '../../../../core/problem.ts';
import { DEFAULT_BINDINGS } from '../input/bindings.ts';
import { inUnit, toMilliseconds } from './time-units.ts';
import { readTtc, withImportedKeys } from './ttc.ts';

const read = (handling: object, controls?: object) => readTtc(JSON.stringify({ handling, controls, video: {} }));

test('frames become milliseconds, and the soft drop factor the time of a row', () => {
  const { times, switches, leftHandling } = read({ arr: 1.2, das: '6', dcd: 1, sdf: 20, safelock: true, cancel: true });
  expect(Object.fromEntries(times)).toEqual({ arr: 20, das: 100, dcd: 16.667, softDrop: 16.667, dropGuard: 116.667 });
  expect([switches, leftHandling]).toEqual([[['dasCancel', true]], []]);
  expect(read({ sdf: 41, safelock: false }).times).toEqual([
    ['softDrop', 0],
    ['dropGuard', 0],
  ]);
});

test('any tenth of a frame is shown again as it was typed', () => {
  const frames = Array.from({ length: 601 }, (_, tenths) => tenths / 10);
  expect(frames.map((count) => inUnit(toMilliseconds(count, 'frames'), 'frames'))).toEqual(frames);
});

test('handling without a meaning here, or out of range, is named and left', () => {
  expect(read({ irs: 'hold', ihs: 'tap', may20g: true, das: 900, arr: null, sdf: 0 })).toMatchObject({
    times: [],
    switches: [
      ['irs', true],
      ['ihs', false],
    ],
    leftHandling: ['ihs: "tap"', 'may20g: true', 'das: 900', 'arr: null', 'sdf: 0'],
  });
});

test('own keys are taken from whatever had them, and an action that the file leaves out keeps the rest', () => {
  const custom = { hardDrop: ['KEYW', ''], hold: ['KEYP', 'TAB', 'BUTTON_4'], rotateCW: [], chat: ['KEYT'] };
  const imported = read({}, { style: 'custom', custom });
  expect(imported.leftKeys).toEqual(['TAB', 'BUTTON_4']);
  expect(withImportedKeys(DEFAULT_BINDINGS, imported)).toMatchObject({
    solo: { hard: ['KeyW'], hold: ['KeyP'], cw: ['ArrowUp', 'KeyX'] },
    commands: { pause: [] },
    first: DEFAULT_BINDINGS.first,
  });
});

test("a named layout wins over the file's unused keys", () => {
  const imported = read({}, { style: 'wasd', custom: { hardDrop: ['KEYV'] } });
  expect(withImportedKeys(DEFAULT_BINDINGS, imported).solo).toMatchObject({
    hard: ['KeyS', 'Numpad5'],
    soft: ['KeyW', 'Numpad8'],
  });
});

test.each(['', '{"handling":{"das":', '[]', '{"format":1}', '{"handling":7}'])('refuses %j', (text) => {
  expect(attempt(() => readTtc(text))).toMatchObject({ code: 'ttc.notSettings' });
});
