import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Scene } from '../../../../games/words/scene.ts';
import { DRAWN_NOUNS } from '../../../../games/words/tiles.ts';
import { VOCABULARY_1 } from '../../../../games/words/vocabulary.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { inLanguage } from '../../../i18n/language.ts';
import type { Bound } from '../../../ui/controls.tsx';
import { meaningOf } from '../meanings.ts';
import { type Shelf, shelvesOf } from '../shelves.ts';
import { Tile } from '../thumbnail.tsx';
import { EDGE } from '../traits.ts';
import { nameOf, wordsText } from '../wording.ts';
import './palette.css';

const t = catalogue({
  palette: { en: 'What to place', zh: '要放什么' },
  shelf: { en: 'Kind of tile', zh: '素材种类' },
});

const COMMON_NOUNS = [...DRAWN_NOUNS.keys()].slice(0, 22);
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'].map((letter) => `@${letter}`);

const objectsOf = (nouns: readonly string[]): string[] => nouns.map((noun) => noun.toLowerCase());

/** The first shelf is enough for most levels, and whatever the level already uses joins it. */
function paletteOf({ version: { vocabulary }, nouns: own, cells }: Scene): Shelf[] {
  const [common, all] = [
    [...COMMON_NOUNS, ...own],
    [...DRAWN_NOUNS.keys(), ...own],
  ];
  const used = cells.flatMap((stack) => stack ?? []).map(({ name }) => name);
  const first = [...objectsOf(common), EDGE, ...VOCABULARY_1.reserved, ...common, ...used.sort()];
  return [
    { title: { en: 'Basics', zh: '常用' }, names: first },
    { title: { en: 'Things', zh: '东西' }, names: objectsOf(vocabulary.isReserved('LEVEL') ? [...all, 'LEVEL'] : all) },
    { title: { en: 'Names', zh: '名字' }, names: all },
    ...shelvesOf(vocabulary),
    ...(vocabulary.hasLetters ? [{ title: { en: 'Letters', zh: '字母' }, names: LETTERS }] : []),
  ];
}

/** `name` is the object or tile to place. */
export function Palette({ scene, name }: { scene: Scene; name: Bound<string> }): JSX.Element {
  const { vocabulary } = scene.version;
  const shelves = useMemo(() => paletteOf(scene), [scene]);
  const [chosen, setChosen] = useState('');
  const shelf = shelves.find(({ title }) => title.en === chosen) ?? shelves[0];
  return (
    <div class="w-shelves">
      <select aria-label={t.shelf} value={shelf.title.en} onChange={(event) => setChosen(event.currentTarget.value)}>
        {shelves.map(({ title }) => (
          <option key={title.en} value={title.en}>
            {inLanguage(title)}
          </option>
        ))}
      </select>
      <div key={shelf.title.en} class="w-palette" role="radiogroup" aria-label={t.palette}>
        {[...new Set(shelf.names)].map((one) => {
          const label = one === EDGE ? wordsText.edge : nameOf(one, vocabulary);
          return (
            <label key={one} title={vocabulary.isReserved(one) ? meaningOf(one, vocabulary) : label}>
              <input
                type="radio"
                name="palette"
                aria-label={label}
                checked={one === name.value}
                onClick={() => name.set(one)}
              />
              <Tile look={{ name: one, vocabulary }} />
            </label>
          );
        })}
      </div>
    </div>
  );
}
