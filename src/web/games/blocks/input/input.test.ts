import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KEYS } from '../../../../games/blocks/keys.ts';
import {
  actionsOf,
  BINDING_SETS,
  bindingsIn,
  codesOf,
  conflictsOf,
  DEFAULT_BINDINGS,
  findBinding,
  swapped,
  withCodes,
} from './bindings.ts';
import { Controls } from './controls.ts';
import { GamepadReader } from './gamepad-reader.ts';
import { Gesture } from './gesture.ts';

const COMMANDS = ['pause', 'retry', 'undo', 'redo', 'hint'];

describe('bindings', () => {
  it.each(['solo', 'first', 'second'] as const)('let every action of %s be given another key', (set) => {
    const wanted = [
      ...KEYS.map((action) => ({ set, action })),
      ...COMMANDS.map((action) => ({ set: 'commands', action })),
    ];
    for (const binding of wanted) {
      expect(findBinding(withCodes(DEFAULT_BINDINGS, binding, ['F7']), [set, 'commands'], 'F7')).toEqual(binding);
    }
  });

  it('have no conflict by default', () => {
    for (const set of BINDING_SETS) {
      for (const action of actionsOf(set)) {
        const without = withCodes(DEFAULT_BINDINGS, { set, action }, []);
        for (const code of codesOf(DEFAULT_BINDINGS, { set, action })) {
          expect(conflictsOf(without, set, code)).toEqual([]);
        }
      }
    }
  });

  it.each([
    ['first', 'ArrowLeft', { set: 'second', action: 'left' }],
    ['second', 'KeyP', { set: 'commands', action: 'pause' }],
    ['commands', 'KeyX', { set: 'solo', action: 'cw' }],
    ['solo', 'Enter', undefined],
  ] as const)('for %s, %s is taken by %o', (set, code, rival) => {
    expect(conflictsOf(DEFAULT_BINDINGS, set, code)[0]).toEqual(rival);
  });

  it('swap a key that is taken, for everyone who had it', () => {
    const { solo, first, commands } = swapped(DEFAULT_BINDINGS, { set: 'commands', action: 'retry', index: 0 }, 'KeyA');
    expect([commands.retry, solo.left, first.left]).toEqual([['KeyA'], ['ArrowLeft', 'KeyR'], ['KeyR']]);
  });

  it('have no conflict after any swaps', () => {
    const all = bindingsIn(BINDING_SETS);
    const keys = all.flatMap((binding) => codesOf(DEFAULT_BINDINGS, binding));
    const swap = fc.tuple(fc.constantFrom(...all), fc.nat(2), fc.constantFrom(...keys));
    fc.assert(
      fc.property(fc.array(swap), (swaps) => {
        const after = swaps.reduce(
          (before, [to, index, code]) => swapped(before, { ...to, index }, code),
          DEFAULT_BINDINGS,
        );
        const shared = all.flatMap((one) =>
          codesOf(after, one).filter((code) => conflictsOf(after, one.set, code).length > 1),
        );
        expect(shared).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });
});

describe('controls', () => {
  it('keep a key down while anything holds it, for each player apart', () => {
    const moves: string[] = [];
    const controls = new Controls({ move: (player, move) => moves.push(`${player}${move}`), command() {} });
    controls.press('KeyA', 0, 'left', 0);
    controls.press('finger', 0, 'left', 0);
    controls.press('ArrowLeft', 1, 'left', 0);
    controls.release('KeyA', 0);
    controls.tap(0, 'cw', 0);
    controls.releaseAll(0);
    controls.release('finger', 0);
    expect(moves).toEqual(['0+left', '0+left', '1+left', '0+cw', '0-left', '1-left']);
  });
});

describe('a gamepad', () => {
  const [UP, LEFT, RIGHT] = [12, 14, 15];
  const pad = (down: number[], axes = [0, 0]) => ({
    buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) })),
    axes,
  });
  function changes(states: (ReturnType<typeof pad> | null)[], isGuarded = true) {
    const seen: string[] = [];
    const reader = new GamepadReader((code, isDown) => seen.push(`${isDown ? '+' : '-'}${code.slice(6)}`));
    for (const state of states) reader.read(state, isGuarded);
    return seen.join(' ');
  }
  const roll = [[LEFT], [LEFT, UP], [UP], [UP], [UP, RIGHT], [RIGHT], []].map((down) => pad(down));

  it('never drops in a roll from left to right, unless the guard is off', () => {
    expect(changes(roll)).toBe('+14 -14 +15 -15');
    expect(changes([[LEFT], [UP], [RIGHT]].map((down) => pad(down)))).toBe('+14 -14 +15');
    expect(changes(roll, false)).toContain('+12');
  });

  it('still drops for a clean up', () => {
    expect(changes([...roll, pad([UP]), pad([UP, LEFT]), pad([])])).toBe('+14 -14 +15 -15 +12 +14 -12 -14');
  });

  it('reads the stick, and lets go when it is unplugged', () => {
    expect(changes([pad([], [-0.2, 0]), pad([], [-0.9, 0]), pad([0], [0, 1]), null])).toBe('+14 +0 +13 -14 -0 -13');
  });
});

describe('a gesture', () => {
  const STEP = 20;
  /** Each leg is a straight stroke of so many pixels and milliseconds, sampled as a 60 Hz screen would. */
  function keysOf(startX: number, ...legs: [dx: number, dy: number, milliseconds: number][]) {
    let touch = { x: startX, y: 0, at: 0 };
    const gesture = new Gesture(touch, STEP);
    const keys: (string | undefined)[] = [];
    for (const [dx, dy, milliseconds] of legs) {
      const samples = Math.ceil(milliseconds / 16);
      for (let sample = 0; sample < samples; sample++) {
        touch = { x: touch.x + dx / samples, y: touch.y + dy / samples, at: touch.at + milliseconds / samples };
        keys.push(...gesture.moveTo(touch));
      }
    }
    return [...keys, gesture.lift(touch, 0)].join(' ').trim();
  }

  it('turns for a tap, towards its side, but not for a long press', () => {
    expect([keysOf(50, [3, 2, 80]), keysOf(-50, [0, 0, 80]), keysOf(50, [0, 0, 900])]).toEqual(['cw', 'ccw', '']);
  });

  it('follows the finger there and back', () => {
    expect(keysOf(0, [65, 8, 300], [-50, 0, 300])).toBe('right right right left left');
  });

  it('lowers for a slow drag, and drops for a flick without lowering or drifting', () => {
    expect(keysOf(0, [0, 65, 600])).toBe('soft soft soft');
    expect(keysOf(0, [45, 140, 90])).toBe('hard');
    expect(keysOf(0, [-45, 0, 250], [0, 130, 100])).toMatch(/^left left (soft )?hard$/);
  });

  it('does not drop once a flick has come to rest', () => {
    expect(keysOf(0, [0, 100, 80], [0, 0, 300])).not.toContain('hard');
  });

  it('holds for a swipe up', () => {
    expect(keysOf(0, [10, -70, 150])).toBe('hold');
  });
});
