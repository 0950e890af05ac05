import {
  Brush,
  Eraser,
  Grid3x3,
  Hand,
  Layers,
  PaintBucket,
  Pipette,
  RotateCw,
  Square,
  SquareDashedMousePointer,
  Type,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import type { Bound } from '../../../ui/controls.tsx';
import { hasModifier, useKeys } from '../../../ui/keys.ts';

const t = catalogue({
  tools: { en: 'Tools', zh: '工具' },
  paint: { en: 'Paint', zh: '画笔' },
  erase: { en: 'Erase', zh: '擦除' },
  select: { en: 'Select', zh: '框选' },
  type: { en: 'Type', zh: '句子' },
  pan: { en: 'Pan', zh: '平移' },
  frame: { en: 'Frame', zh: '方框' },
  block: { en: 'Block', zh: '实心' },
  fill: { en: 'Fill', zh: '填充' },
  stack: { en: 'Stack', zh: '叠放' },
  turn: { en: 'Turn', zh: '转向' },
  pick: { en: 'Pick', zh: '吸管' },
});

/** In the order of their buttons. The two rectangles share one, which changes between them. */
const TOOLS = {
  paint: { icon: Brush, digit: 1 },
  erase: { icon: Eraser, digit: 4 },
  select: { icon: SquareDashedMousePointer, digit: 8 },
  pan: { icon: Hand, digit: 7 },
  frame: { icon: Square, digit: 9 },
  block: { icon: Grid3x3, digit: 9 },
  fill: { icon: PaintBucket, digit: 3 },
  type: { icon: Type, digit: 6 },
  stack: { icon: Layers, digit: 2 },
  turn: { icon: RotateCw, digit: 5 },
  pick: { icon: Pipette, digit: 0 },
};

export type Tool = keyof typeof TOOLS;

const OTHER_RECTANGLE: Partial<Record<Tool, Tool>> = { frame: 'block', block: 'frame' };

export function Toolbar({ tool, canPan }: { tool: Bound<Tool>; canPan: boolean }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const unused = tool.value === 'block' ? 'frame' : 'block';
  const shown = (Object.keys(TOOLS) as Tool[]).filter((one) => one !== unused && (canPan || one !== 'pan'));
  const press = (one: Tool): void => tool.set(one === tool.value ? (OTHER_RECTANGLE[one] ?? one) : one);

  useKeys((event) => {
    const numbered = !hasModifier(event) && shown.find((one) => event.code === `Digit${TOOLS[one].digit}`);
    if (numbered) press(numbered);
    return !!numbered;
  }, 'shortcuts');
  useEffect(() => {
    row.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [tool.value]);

  return (
    <div class="w-tools" role="toolbar" aria-label={t.tools} ref={row}>
      {shown.map((one) => (
        <Button
          key={TOOLS[one].digit}
          look="tool"
          icon={TOOLS[one].icon}
          repeats={one in OTHER_RECTANGLE}
          aria-pressed={tool.value === one}
          aria-keyshortcuts={String(TOOLS[one].digit)}
          onClick={() => press(one)}
        >
          {t[one]}
        </Button>
      ))}
    </div>
  );
}
