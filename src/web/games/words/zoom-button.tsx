import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { Button } from '../../ui/button.tsx';
import type { Bound } from '../../ui/controls.tsx';

const t = catalogue({
  whole: { en: 'Show the whole level', zh: '查看全图' },
  close: { en: 'Zoom in', zh: '放大' },
});

export function ZoomButton({ isClose }: { isClose: Bound<boolean> }): JSX.Element {
  const [icon, label] = isClose.value ? [ZoomOut, t.whole] : [ZoomIn, t.close];
  return <Button look="quiet" icon={icon} label={label} onClick={() => isClose.set(!isClose.value)} />;
}
