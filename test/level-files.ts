import { type Zippable, zipSync, zlibSync } from 'fflate';

/** The bytes of some usual slots, written out apart from the reader's table. `a` to `d` are the spare 120 to 123. */
const CODES: Record<string, number[]> = {
  keke: [2, 0],
  rock: [3, 0],
  flag: [0, 2],
  KEKE: [10, 1],
  FLAG: [11, 1],
  ROCK: [9, 2],
  IS: [1, 3],
  WIN: [10, 3],
  YOU: [11, 4],
  a: [0, 12],
  b: [1, 12],
  c: [2, 12],
  d: [3, 12],
  unknown: [77, 77],
};
const NOTHING = [255, 255];

type Values = Record<string, string | number>;
type Sections = Record<string, Values>;

const number = (value: number, length: number) => Buffer.from(Uint32Array.of(value).buffer, 0, length);
const block = (tag: string, bytes: ArrayLike<number>) => {
  const packed = zlibSync(Uint8Array.from(bytes));
  return [Buffer.from(tag, 'latin1'), number(packed.length, 4), packed];
};

export const WALK = 'KEKE IS YOU/keke . flag/FLAG IS WIN';

/** A `.l` file of rows such as `rock+flag:u .`, with rocks left in its ring. */
export function gridFile(text: string, { version = 261, hasFacings = true, padding = 0 } = {}) {
  const inner = text.split('/').map((row) => ['rock', ...row.split(' '), 'rock']);
  const ring = inner[0].map(() => 'rock');
  const cells = [ring, ...inner, ring].flat().map((cell) => cell.split('+').map((unit) => unit.split(':')));
  const depth = Math.max(...cells.map((stack) => stack.length));
  const layers = Array.from({ length: depth }, (_, layer) => [
    number(ring.length, 4),
    number(inner.length + 2, 4),
    Buffer.alloc(32),
    number(hasFacings ? 2 : 1, 1),
    ...block(
      'MAIN',
      Buffer.concat([
        Buffer.from(cells.flatMap((stack) => CODES[stack[layer]?.[0]] ?? NOTHING)),
        Buffer.alloc(padding),
      ]),
    ),
    ...(hasFacings
      ? block(
          'DATA\x01\0\0\0\0',
          cells.map((stack) => 'ruld'.indexOf(stack[layer]?.[1] ?? 'r')),
        )
      : []),
  ]);
  const head = ['ACHTUNG!', number(version, 2), 'MAP \x02\0\0\0\0\0LAYR\0\0\0\0', number(depth, 2)];
  return Buffer.concat([...head, ...layers.flat()].map((part) => Buffer.from(part)));
}

export const settingsFile = (sections: Sections) =>
  Buffer.from(
    Object.entries(sections)
      .flatMap(([name, values]) => [`[${name}]`, ...Object.entries(values).map((pair) => pair.join('='))])
      .join('\r\n'),
  );

/** The `[tiles]` that give the spare slots names and classes, such as `['text_eat', 1]`. */
export const spareSlots = (...slots: [string, number?][]): Values => ({
  changed_count: 1,
  changed: slots.map((_, at) => `object${120 + at},`).join(''),
  ...Object.fromEntries(
    slots.flatMap(([name, type = ''], at) => [
      [`object${120 + at}_name`, name],
      [`object${120 + at}_type`, type],
    ]),
  ),
});

export const pair = (stem: string, name: string, text = WALK, sections: Sections = {}) => ({
  [`${stem}.l`]: gridFile(text),
  [`${stem}.ld`]: settingsFile({ general: { name }, ...sections }),
});

/** A map whose icons are `[stem, style, number]`. */
function map(stem: string, icons: [string, number, number][]) {
  const records = icons.flatMap(([file, style, place], at) => [
    [`${at}file`, file],
    [`${at}style`, style],
    [`${at}number`, place],
  ]);
  const general = { name: 'Map', leveltype: 1, levels: icons.length };
  return pair(stem, '', '. .', {
    general,
    levels: { ...Object.fromEntries(records), [`${icons.length}file`]: '10level' },
  });
}

/** Its levels are named in the order in which they should come. "Dice" cannot be played. */
export const LEVELPACK = {
  'world_data.txt': settingsFile({
    general: { name: '$2,4Garden', author: 'Ann', start: 'top', firstlevel: '9level' },
  }),
  ...map('top', [
    ['inner', -1, 0],
    ['1level', 1, 0],
    ['7level', 0, 2],
    ['gone', 0, 3],
    ['8level', 0, 1],
  ]),
  ...map('inner', [
    ['top', 0, 0],
    ['3level', 0, 1],
  ]),
  ...pair('9level', 'One'),
  ...pair('8level', 'Two', `${WALK}/. . .`),
  ...pair('7level', 'Dice', 'ROCK IS a', { tiles: spareSlots(['text_chill', 2]) }),
  ...pair('1level', 'Three', `${WALK}/rock . .`),
  ...pair('3level', 'Four', `${WALK}/. rock .`),
  ...pair('2level', 'Five', `${WALK}/. . rock`),
  ...pair('10level', 'Six', `${WALK}/rock rock .`),
};

export const zipOf = (files: Zippable) => Buffer.from(zipSync(files));
