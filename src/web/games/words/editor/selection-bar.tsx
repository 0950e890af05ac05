import { ClipboardPaste, Copy, Scissors, Trash2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { Button } from '../../../ui/button.tsx';
import type { Tools } from './use-tools.ts';
import { editorText } from './wording.ts';

const t = catalogue({
  copy: { en: 'Copy', zh: '复制' },
  cut: { en: 'Cut', zh: '剪切' },
  paste: { en: 'Paste', zh: '粘贴' },
  howToSelect: { en: 'Drag across the cells that you want.', zh: '在棋盘上拖动，框出想要的格子。' },
  selected: {
    en: (size: string) => `${size} selected. Drag it to move it.`,
    zh: (size: string) => `已选中 ${size}，拖动即可移动。`,
  },
});

/** What can be done with the selection. */
export function SelectionBar({ tools }: { tools: Tools }): JSX.Element {
  const { brush, selection, actions, letGo } = tools;
  const isPasting = brush?.tool === 'paste';
  const buttons = [
    { icon: Copy, label: t.copy, run: actions.copy },
    { icon: Scissors, label: t.cut, run: actions.cut },
    { icon: ClipboardPaste, label: t.paste, run: actions.paste, isOn: isPasting },
    { icon: Trash2, label: common.delete, run: actions.remove },
    { icon: X, label: common.cancel, run: selection || isPasting ? letGo : undefined },
  ];
  const state = selection ? t.selected(`${selection.width}×${selection.height}`) : t.howToSelect;
  return (
    <div class="w-selection">
      <div>
        {buttons.map(({ icon, label, run, isOn }) => (
          <Button key={label} look="tool" icon={icon} disabled={!run} aria-pressed={isOn} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
      <output class="muted">{isPasting ? editorText.whereToPaste : state}</output>
    </div>
  );
}
