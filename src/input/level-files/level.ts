import type { Direction } from '../../core/direction.ts';
import { Problem } from '../../core/problem.ts';
import { formatLevel, parseLevel } from '../../games/words/notation.ts';
import { createScene } from '../../games/words/scene.ts';
import { isLetter, isWord, VOCABULARY_2 } from '../../games/words/vocabulary.ts';
import { readGrid } from './grid.ts';
import { nameSlots } from './names.ts';
import { problems } from './problems.ts';
import { iconsIn, type Settings, textIn } from './settings.ts';

const FACINGS: readonly Direction[] = ['R', 'U', 'L', 'D'];
const BORDER = 0;
/** Letters spell only words of two characters or more, so a list of just this one lets them spell nothing. */
const NO_WORD = 'X';

/** Whether `letters`, each as often as need be, make `word`. */
function canSpell(letters: readonly string[], word: string): boolean {
  const ends = new Set([0]);
  for (const at of ends) for (const letter of letters) if (word.startsWith(letter, at)) ends.add(at + letter.length);
  return word.length > 1 && ends.has(word.length);
}

/** In the original, letters spell only the words of the level's palette. */
function spellHeader(placed: readonly string[], palette: readonly string[]): string | undefined {
  const letters = placed.filter(isLetter).map((name) => name.slice(1));
  const spelt = (words: readonly string[]): string[] => [...new Set(words)].filter((word) => canSpell(letters, word));
  const allowed = spelt(palette.filter(isWord)).sort().join(' ');
  const withoutHeader = spelt([...VOCABULARY_2.reserved, ...placed.map((name) => name.toUpperCase())]);
  return allowed || (withoutHeader.length > 0 ? NO_WORD : undefined);
}

/** A `.l` file and its settings as strict level text. Throws a `Problem`, which names any word that cannot be played. */
export function levelText(bytes: Uint8Array, settings: Settings): string {
  const { width, height, cells } = readGrid(bytes);
  const names = nameSlots(settings, new Set(cells.flat().map(({ code }) => code)));

  function nameOf(code: number): string {
    const name = names.get(code) ?? problems.unnamedSlot({ slot: `${code % 256},${code >> 8}` });
    if (name instanceof Problem) throw name;
    return name;
  }

  const unit = (name: string, facing: number) => ({ name, facing: FACINGS[facing] ?? 'R' });
  const layout = cells.map((stack) =>
    stack.some(({ code }) => code === BORDER) ? null : stack.map(({ code, facing }) => unit(nameOf(code), facing)),
  );
  for (const { x, y, facing } of iconsIn(settings)) {
    if (x >= 1 && x <= width && y >= 1 && y <= height) layout[(y - 1) * width + x - 1]?.push(unit('level', facing));
  }
  const placed = new Set(layout.flatMap((stack) => stack?.map(({ name }) => name) ?? []));
  const palette = [...names.values()].filter((name) => typeof name === 'string');
  const headers = {
    title: textIn(settings, 'name'),
    author: textIn(settings, 'author'),
    // Version 2 is the closer to the original, even for the words of version 1.
    rules: '2',
    spell: spellHeader([...placed], palette),
  };
  return formatLevel(parseLevel(formatLevel(createScene(width, layout, headers))));
}
