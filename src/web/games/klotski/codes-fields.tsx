import type { JSX } from 'preact';
import type { Board } from '../../../games/klotski/board.ts';
import { formatCommonCode, formatShortCode } from '../../../games/klotski/codes.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { CopyField } from '../../share/copy-field.tsx';

const t = catalogue({
  common: { en: 'Common code', zh: '通用编码' },
  short: { en: 'Short code', zh: '短编码' },
  none: {
    en: 'The public codes cover only the traditional board and pieces, with two or more empty cells.',
    zh: '公共编码只适用于传统棋盘和棋子，且至少留两个空格。',
  },
});

export function CodeFields({ board }: { board: Board }): JSX.Element {
  const [commonCode, shortCode] = [formatCommonCode(board), formatShortCode(board)];
  if (!commonCode || !shortCode) return <p class="muted">{t.none}</p>;
  return (
    <>
      <CopyField label={t.common} value={commonCode} />
      <CopyField label={t.short} value={shortCode} />
    </>
  );
}
