import { Brush, Eraser, Hand, Layers, PaintBucket, RotateCw, Type } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Scene } from '../../../../games/words/scene.ts';
import { DRAWN_NOUNS } from '../../../../games/words/tiles.ts';
import { VOCABULARY_1 } from '../../../../games/words/vocabulary.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import type { Bound } from '../../../ui/controls.tsx';

import { RulesPanel } from '../rules-panel.tsx';
import { Tile } from '../thumbnail.tsx';
import { EDGE } from '../traits.ts';
import { nameOf, wordsText } from '../wording.ts';

const t = catalogue({
  tools: { en: 'Tools', zh: '工具' },
  palette: { en: 'What to place', zh: '要放什么' },
  paint: { en: 'Paint', zh: '画笔' },
  stack: { en: 'Stack', zh: '叠放' },
  fill: { en: 'Fill', zh: '填充' },
  erase: { en: 'Erase', zh: '擦除' },
  turn: { en: 'Turn', zh: '转向' },
  type: { en: 'Type', zh: '句子' },
  pan: { en: 'Pan', zh: '平移' },
});

const ICONS = { paint: Brush, stack: Layers, fill: PaintBucket, erase: Eraser, turn: RotateCw, type: Type, pan: Hand };

export type Tool = keyof typeof ICONS;
/** In the order of their buttons, which the keys 1 to 7 follow. */
export const TOOLS = Object.keys(ICONS) as Tool[];

/** Objects, then words. A noun that the maker has typed joins those that have sprites. */
function paletteOf(scene: Scene): string[] {
  const nouns = [...new Set([...DRAWN_NOUNS.keys(), ...scene.nouns])];
  const objects = nouns.map((noun) => noun.toLowerCase());
  return [...objects, EDGE, ...VOCABULARY_1.reserved, ...nouns];
}

interface WorkbenchProps {
  readonly scene: Scene;
  readonly tool: Bound<Tool>;
  /** The object or word to place. */
  readonly name: Bound<string>;
  readonly canPan: boolean;
}

/** The tools, the palette and, where there is room, the rules in force. */
export function Workbench({ scene, tool, name, canPan }: WorkbenchProps): JSX.Element {
  return (
    <div class="w-workbench">
      <div class="w-tools" role="toolbar" aria-label={t.tools}>
        {TOOLS.filter((one) => canPan || one !== 'pan').map((one) => (
          <Button
            key={one}
            look="tool"
            icon={ICONS[one]}
            aria-pressed={tool.value === one}
            onClick={() => tool.set(one)}
          >
            {t[one]}
          </Button>
        ))}
      </div>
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
