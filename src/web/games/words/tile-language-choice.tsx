import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { Choice } from '../../ui/controls.tsx';
import { tileLanguageSetting } from './glossary.ts';

const t = catalogue({
  tiles: { en: 'Word tiles', zh: '字块语言' },
  asApp: { en: 'Auto', zh: '自动' },
});

export function TileLanguageChoice(): JSX.Element {
  const options = [
    ['app', t.asApp],
    ['en', 'English'],
    ['zh', '中文'],
  ] as const;
  return <Choice label={t.tiles} options={options} bound={tileLanguageSetting} />;
}
