import type { JSX } from 'preact';
import { survivingLine } from '../../../core/history.ts';
import { formatMoves } from '../../../games/slide/notation.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { CopyField } from '../../share/copy-field.tsx';
import type { SlidePlay } from './play-board.tsx';

const t = catalogue({ moves: { en: 'Your moves', zh: '你的走法' } });

export function ShareFields({ play }: { play: SlidePlay }): JSX.Element | null {
  const moves = formatMoves(survivingLine(play.history.value.now));
  return moves ? <CopyField label={t.moves} value={moves} /> : null;
}
