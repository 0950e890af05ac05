import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_SIDE, type Size } from '../../../games/slide/board.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { Button } from '../../ui/button.tsx';
import { type Bound, Slider } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { sizeName } from './wording.ts';
import './controls.css';

const COMMON_SIDES = [2, 3, 4, 5];
/** Smaller pieces of a picture cannot be told apart. */
const MAX_PICTURE_SIDE = 10;

const t = catalogue({
  size: { en: 'Size', zh: '大小' },
  custom: { en: 'Custom', zh: '自定义' },
  customSize: { en: 'Custom size', zh: '自定义大小' },
});

function SizeSliders({ bound: { value, set }, max }: { bound: Bound<Size>; max: number }): JSX.Element {
  return (
    <>
      {(['width', 'height'] as const).map((side) => (
        <Slider
          key={side}
          label={common[side]}
          min={MIN_SIDE}
          max={Math.max(max, value[side])}
          bound={{ value: value[side], set: (length) => set({ ...value, [side]: length }) }}
        />
      ))}
    </>
  );
}

interface SizeRowProps {
  readonly size: Size;
  readonly maxSide?: number;
  onChoose(size: Size): void;
}

/** Buttons and not radios, which would keep the arrow keys from the board. */
export function SizeRow({ size, maxSide = MAX_PICTURE_SIDE, onChoose }: SizeRowProps): JSX.Element {
  const [custom, setCustom] = useState<Size>();
  const side = COMMON_SIDES.find((common) => common === size.width && common === size.height);
  function confirm(chosen: Size): void {
    setCustom(undefined);
    onChoose(chosen);
  }
  return (
    <>
      <fieldset class="s-sizes" aria-label={t.size}>
        {COMMON_SIDES.map((width) => (
          <Button key={width} aria-pressed={width === side} onClick={() => onChoose({ width, height: width })}>
            {sizeName({ width, height: width })}
          </Button>
        ))}
        <Button aria-pressed={!side} onClick={() => setCustom({ width: size.width, height: size.height })}>
          {t.custom}
        </Button>
      </fieldset>
      {custom && (
        <Dialog
          title={t.customSize}
          onClose={() => setCustom(undefined)}
          actions={
            <Button look="primary" onClick={() => confirm(custom)}>
              {common.play}
            </Button>
          }
        >
          <SizeSliders max={maxSide} bound={{ value: custom, set: setCustom }} />
        </Dialog>
      )}
    </>
  );
}
