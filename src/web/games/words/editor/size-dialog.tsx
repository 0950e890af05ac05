import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SIDE } from '../../../../games/words/limits.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { clamp } from '../../../ui/clamp.ts';
import { type Bound, Choice } from '../../../ui/controls.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { HoldButton } from '../../../ui/hold-button.tsx';
import { BoardView } from '../board.tsx';
import { resized } from './edits.ts';
import { editorText } from './wording.ts';

const t = catalogue({
  resize: { en: 'Resize', zh: '调整' },
  columns: { en: 'Change columns at', zh: '增减列的位置' },
  rows: { en: 'Change rows at', zh: '增减行的位置' },
  less: { en: (side: string) => `${side} − 1`, zh: (side: string) => `${side}减一` },
  more: { en: (side: string) => `${side} + 1`, zh: (side: string) => `${side}加一` },
  left: { en: 'Left', zh: '左' },
  right: { en: 'Right', zh: '右' },
  top: { en: 'Top', zh: '上' },
  bottom: { en: 'Bottom', zh: '下' },
  both: { en: 'Both', zh: '两边' },
});

/** Buttons and not a slider, on which a finger cannot pick one of 64 values. */
function Side({ label, bound }: { label: string; bound: Bound<number> }): JSX.Element {
  const step = (by: number) => () => bound.set(clamp(bound.value + by, 1, MAX_SIDE));
  return (
    <div class="w-side">
      <span>{label}</span>
      <HoldButton icon={Minus} label={t.less(label)} onPress={step(-1)} />
      <output aria-label={label}>{bound.value}</output>
      <HoldButton icon={Plus} label={t.more(label)} onPress={step(1)} />
    </div>
  );
}

interface SizeDialogProps {
  readonly scene: Scene;
  onResize(scene: Scene): void;
  onClose(): void;
}

export function SizeDialog({ scene, onResize, onClose }: SizeDialogProps): JSX.Element {
  const [form, setForm] = useState({ width: scene.width, height: scene.height, x: 0, y: 0 });
  const bind = (key: keyof typeof form) => ({
    value: form[key],
    set: (value: number) => setForm({ ...form, [key]: value }),
  });
  const sides = (near: string, far: string) =>
    [
      [1, near],
      [0.5, t.both],
      [0, far],
    ] as const;
  const result = resized(scene, form, form);
  return (
    <FormDialog title={editorText.size} action={t.resize} onSubmit={() => onResize(result)} onClose={onClose}>
      <div class="w-preview small">
        <BoardView scene={result} isWhole />
      </div>
      <div>
        <Side label={common.width} bound={bind('width')} />
        <Side label={common.height} bound={bind('height')} />
        <Choice<number> label={t.columns} options={sides(t.left, t.right)} bound={bind('x')} />
        <Choice<number> label={t.rows} options={sides(t.top, t.bottom)} bound={bind('y')} />
      </div>
    </FormDialog>
  );
}
