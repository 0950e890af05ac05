import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { Switch } from '../../ui/controls.tsx';
import { slideSettings } from './settings.ts';

const t = catalogue({
  movesGap: { en: 'Keys move the gap', zh: '方向键移动空格' },
  note: { en: 'Otherwise they name the way the tile travels.', zh: '关闭时，方向键表示滑块移动的方向。' },
});

export function KeySettings(): JSX.Element {
  return <Switch label={t.movesGap} note={t.note} bound={slideSettings.keysMoveGap} />;
}
