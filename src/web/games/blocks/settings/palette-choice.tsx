import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { PIECE_KINDS } from '../../../../games/blocks/pieces.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/controls.tsx';
import { PALETTES } from '../draw/palettes.ts';
import { blocksSettings, chosenPalette, PALETTE_NAMES } from './settings.ts';
import { settingsText } from './wording.ts';

const t = catalogue({
  colour: { en: (kind: string) => `Colour of ${kind}`, zh: (kind: string) => `${kind} 的颜色` },
  restore: { en: 'Restore default colours', zh: '恢复默认颜色' },
});

/** The player's own palette begins as a copy of the one that they had. */
export function PaletteChoice(): JSX.Element {
  const { palette, ownPalette } = blocksSettings;
  const colours = chosenPalette();
  function choose(name: typeof palette.value): void {
    if (name === 'own' && !ownPalette.value) ownPalette.set(colours);
    palette.set(name);
  }
  return (
    <>
      <Choice
        label={settingsText.palette}
        bound={{ value: palette.value, set: choose }}
        options={PALETTE_NAMES.map((name) => [name, settingsText[name]] as const)}
      />
      {palette.value === 'own' && (
        <div class="control b-colours">
          {PIECE_KINDS.map((kind) => (
            <label key={kind}>
              <input
                type="color"
                aria-label={t.colour(kind)}
                value={colours[kind]}
                onInput={(event) => ownPalette.set({ ...colours, [kind]: event.currentTarget.value })}
              />
              <span aria-hidden="true">{kind}</span>
            </label>
          ))}
          <Button look="quiet" icon={RotateCcw} label={t.restore} onClick={() => ownPalette.set(PALETTES.glass)} />
        </div>
      )}
    </>
  );
}
