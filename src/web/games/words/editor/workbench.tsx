import type { ComponentChildren, JSX } from 'preact';
import type { Scene } from '../../../../games/words/scene.ts';
import { DRAWN_NOUNS } from '../../../../games/words/tiles.ts';
import { VOCABULARY_1 } from '../../../../games/words/vocabulary.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import type { Bound } from '../../../ui/controls.tsx';

import { RulesPanel } from '../rules-panel.tsx';
import { Tile } from '../thumbnail.tsx';
import { EDGE } from '../traits.ts';
import { nameOf, wordsText } from '../wording.ts';

const t = catalogue({
  palette: { en: 'What to place', zh: '要放什么' },
});

/** Objects, then words. A noun that the maker has typed joins those that have sprites. */
function paletteOf(scene: Scene): string[] {
  const nouns = [...new Set([...DRAWN_NOUNS.keys(), ...scene.nouns])];
  const objects = nouns.map((noun) => noun.toLowerCase());
  return [...objects, EDGE, ...VOCABULARY_1.reserved, ...nouns];
}

interface WorkbenchProps {
  readonly scene: Scene;
  /** The object or word to place. */
  readonly name: Bound<string>;
  readonly toolbar: ComponentChildren;
  /** What a tool shows in the palette's place. */
  readonly cover?: ComponentChildren;
}

/** The tools, the palette and, where there is room, the rules in force. */
export function Workbench({ scene, name, toolbar, cover }: WorkbenchProps): JSX.Element {
  return (
    <div class="w-workbench">
      {toolbar}
      {cover}
      <div class="w-palette" role="radiogroup" aria-label={t.palette}>
        {paletteOf(scene).map((one) => {
          const label = one === EDGE ? wordsText.edge : nameOf(one);
          return (
            <label key={one} title={label}>
              <input
                type="radio"
                name="palette"
                aria-label={label}
                checked={one === name.value}
                onClick={() => name.set(one)}
              />
              <Tile look={{ name: one }} />
            </label>
          );
        })}
      </div>
      <RulesPanel scene={scene} />
    </div>
  );
}
