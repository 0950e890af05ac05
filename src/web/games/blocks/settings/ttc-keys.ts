import type { Binding } from '../input/bindings.ts';

/** The actions of TETR.IO that exist here, by their names in its settings file. */
export const TTC_ACTIONS = {
  moveLeft: { set: 'solo', action: 'left' },
  moveRight: { set: 'solo', action: 'right' },
  softDrop: { set: 'solo', action: 'soft' },
  hardDrop: { set: 'solo', action: 'hard' },
  rotateCW: { set: 'solo', action: 'cw' },
  rotateCCW: { set: 'solo', action: 'ccw' },
  rotate180: { set: 'solo', action: 'half' },
  hold: { set: 'solo', action: 'hold' },
  retry: { set: 'commands', action: 'retry' },
} as const satisfies Record<string, Binding>;

type Layout = Readonly<Record<keyof typeof TTC_ACTIONS, string>>;

/** A file only names these two layouts. Its own list of keys is then an unused leftover. */
export const TTC_LAYOUTS: Readonly<Record<'guideline' | 'wasd', Layout>> = {
  guideline: {
    moveLeft: 'ArrowLeft Numpad4',
    moveRight: 'ArrowRight Numpad6',
    softDrop: 'ArrowDown Numpad2',
    hardDrop: 'Space Numpad8',
    rotateCW: 'ArrowUp KeyX Numpad1 Numpad5 Numpad9',
    rotateCCW: 'KeyZ ControlLeft Numpad3 Numpad7',
    rotate180: 'KeyA',
    hold: 'KeyC ShiftLeft Numpad0',
    retry: 'KeyR',
  },
  wasd: {
    moveLeft: 'KeyA Numpad4',
    moveRight: 'KeyD Numpad6',
    softDrop: 'KeyW Numpad8',
    hardDrop: 'KeyS Numpad5',
    rotateCW: 'ArrowRight Numpad9',
    rotateCCW: 'ArrowLeft Numpad7',
    rotate180: 'ArrowUp Numpad2',
    hold: 'ShiftLeft NumpadEnter',
    retry: 'KeyR',
  },
};

const prefixed = (prefix: string, names: Iterable<string>): string[] => [...names].map((name) => prefix + name);
const words = (text: string): string[] => text.split(' ');
const DIGITS = '0123456789';

/** The keys that can be bound here. */
const CODES = [
  ...prefixed('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...prefixed('Digit', DIGITS),
  ...prefixed('Numpad', [...DIGITS, ...words('Add Subtract Multiply Divide Decimal Comma Equal Enter')]),
  ...prefixed('F', words('1 2 3 4 5 6 7 8 9 10 11 12')),
  ...prefixed('Arrow', words('Left Right Up Down')),
  ...prefixed('Intl', words('Backslash Ro Yen')),
  ...words('Shift Control Alt Bracket').flatMap((key) => prefixed(key, words('Left Right'))),
  ...words('Space Enter Backspace CapsLock Insert Delete Home End PageUp PageDown ContextMenu'),
  ...words('Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal'),
];

/** The file has `KeyboardEvent.code` in capitals. */
export const codeNamed = (name: string): string | undefined =>
  CODES.find((code) => code.toUpperCase() === name.toUpperCase());
