import type { Key } from '../../../../games/blocks/keys.ts';

/** What a key can do besides steering a piece. */
export type Command = 'pause' | 'retry' | 'undo' | 'redo' | 'hint';
export type Action = Key | Command;

/** For one action. */
export const MOST_KEYS = 3;

export const BINDING_SETS = ['solo', 'first', 'second', 'commands', 'gamepad'] as const;
export type BindingSet = (typeof BINDING_SETS)[number];

/** Keys are named by physical position (`KeyboardEvent.code`), and a gamepad's buttons `Button0` and so on. */
type Codes = { readonly [Name in Action]?: readonly string[] };
export type Bindings = Readonly<Record<BindingSet, Codes>>;

export const DEFAULT_BINDINGS: Bindings = {
  solo: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    soft: ['ArrowDown', 'KeyS'],
    hard: ['Space'],
    cw: ['ArrowUp', 'KeyW', 'KeyX'],
    ccw: ['KeyZ', 'KeyQ'],
    half: ['KeyE'],
    hold: ['KeyC', 'ShiftLeft'],
  },
  first: {
    left: ['KeyA'],
    right: ['KeyD'],
    soft: ['KeyS'],
    hard: ['Space'],
    cw: ['KeyW'],
    ccw: ['KeyQ'],
    half: ['KeyE'],
    hold: ['KeyC'],
  },
  second: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    soft: ['ArrowDown'],
    hard: ['Enter'],
    cw: ['ArrowUp'],
    ccw: ['Slash'],
    half: ['Period'],
    hold: ['Comma'],
  },
  commands: { pause: ['KeyP'], retry: ['KeyR'], undo: ['KeyU'], redo: ['KeyY'], hint: ['KeyH'] },
  gamepad: {
    left: ['Button14'],
    right: ['Button15'],
    soft: ['Button13'],
    hard: ['Button12'],
    cw: ['Button1'],
    ccw: ['Button0'],
    half: ['Button3'],
    hold: ['Button4', 'Button5'],
    pause: ['Button9'],
    retry: ['Button8'],
  },
};

/** The sets that are in use at the same time as each, and so may not share a key with it. */
const RIVALS: Readonly<Record<BindingSet, readonly BindingSet[]>> = {
  solo: ['solo', 'commands'],
  first: ['first', 'second', 'commands'],
  second: ['first', 'second', 'commands'],
  commands: ['solo', 'first', 'second', 'commands'],
  gamepad: ['gamepad'],
};

export interface Binding {
  readonly set: BindingSet;
  readonly action: Action;
}

export const actionsOf = (set: BindingSet): Action[] => Object.keys(DEFAULT_BINDINGS[set]) as Action[];

export const codesOf = (bindings: Bindings, { set, action }: Binding): readonly string[] => bindings[set][action] ?? [];

export const bindingsIn = (sets: readonly BindingSet[]): Binding[] =>
  sets.flatMap((set) => actionsOf(set).map((action) => ({ set, action })));

export const findBinding = (bindings: Bindings, sets: readonly BindingSet[], code: string): Binding | undefined =>
  bindingsIn(sets).find((binding) => codesOf(bindings, binding).includes(code));

/** Whatever already uses `code`, and so bars it from `set`. */
export const conflictsOf = (bindings: Bindings, set: BindingSet, code: string): Binding[] =>
  bindingsIn(RIVALS[set]).filter((binding) => codesOf(bindings, binding).includes(code));

export function withCodes(bindings: Bindings, { set, action }: Binding, codes: readonly string[]): Bindings {
  return { ...bindings, [set]: { ...bindings[set], [action]: codes } };
}

/** The place of one key in a binding's list; one past the end adds a key. */
export interface KeySlot extends Binding {
  readonly index: number;
}

/** Puts `code` in the slot. Whatever used it gets the slot's old key instead, if there was one and it is free there. */
export function swapped(bindings: Bindings, slot: KeySlot, code: string): Bindings {
  const own = codesOf(bindings, slot);
  const old = own.at(slot.index);
  let changed = withCodes(bindings, slot, [...new Set(own.toSpliced(slot.index, 1, code))]);
  for (const rival of conflictsOf(bindings, slot.set, code)) {
    if (rival.set === slot.set && rival.action === slot.action) continue;
    const given = old && conflictsOf(changed, rival.set, old).length === 0 ? old : [];
    const codes = codesOf(changed, rival).flatMap((held) => (held === code ? given : held));
    changed = withCodes(changed, rival, codes);
  }
  return changed;
}

/** Gives a binding just these keys, and takes them from whatever used them. */
export function assigned(bindings: Bindings, binding: Binding, codes: readonly string[]): Bindings {
  const add = (changed: Bindings, code: string, index: number): Bindings =>
    swapped(changed, { ...binding, index }, code);
  return codes.reduce(add, withCodes(bindings, binding, []));
}
